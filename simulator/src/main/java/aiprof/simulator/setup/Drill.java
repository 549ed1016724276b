package aiprof.simulator.setup;

import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.core.Conditions;
import aiprof.simulator.core.Fight;
import aiprof.simulator.core.FightListener;
import aiprof.simulator.core.Physique;
import aiprof.simulator.range.FiringRange;
import aiprof.simulator.range.TargetPattern;
import aiprof.simulator.roster.Fighter;

/**
 * One shooter and a kind of target on the firing range, compiled once. Threads share it, and each makes a fight of its
 * own.
 *
 * @param speed the target's, in units a second
 */
public record Drill(Entrant shooter, Conditions conditions, TargetPattern pattern, double speed) {
    /** At the setting's distance, or else at the one assumed for an armed fight. */
    public static Drill compile(Fighter shooter, Setting setting, TargetPattern pattern, double speed) {
        Assumptions assumptions = setting.assumptions();
        double distance = setting.distance().orElseGet(() -> assumptions.use(Assumption.ARMED_DISTANCE));
        return new Drill(
                Entrant.of(shooter, setting),
                new Conditions(setting.seed(), distance, setting.difficulty(), assumptions),
                pattern,
                speed);
    }

    /** The same drill at another distance. */
    public Drill at(double distance) {
        return new Drill(
                shooter,
                new Conditions(conditions.seed(), distance, conditions.difficulty(), conditions.assumptions()),
                pattern,
                speed);
    }

    /** A fight in which the shooter is {@link FiringRange#SHOOTER}, and each duel is one session. */
    public Fight newFight(FightListener listener) {
        Physique physique = shooter.combatant().physique();
        return shooter.partner()
                .map(partner -> FiringRange.fight(conditions, physique, partner, pattern, speed, listener))
                .orElseGet(() -> FiringRange.fight(conditions, physique, shooter.mind(), pattern, speed, listener));
    }
}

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
import java.util.OptionalDouble;

/**
 * One shooter and a kind of target on the firing range, compiled once. Threads share it, and each makes a fight of its
 * own.
 *
 * @param distance empty for the one assumed for an armed fight
 * @param speed the target's, in units a second
 */
public record Drill(Entrant shooter, Setting setting, OptionalDouble distance, TargetPattern pattern, double speed) {
    public static Drill compile(Fighter shooter, Setting setting, TargetPattern pattern, double speed) {
        return new Drill(Entrant.of(shooter, setting), setting, setting.distance(), pattern, speed);
    }

    /** The same setup at another distance. */
    public Drill at(double otherDistance) {
        return new Drill(shooter, setting, OptionalDouble.of(otherDistance), pattern, speed);
    }

    /** A fight in which the shooter is {@link FiringRange#SHOOTER}, and each duel is one session. */
    public Fight newFight(FightListener listener) {
        Assumptions assumptions = setting.assumptions();
        var conditions = new Conditions(
                setting.seed(),
                distance.orElseGet(() -> assumptions.use(Assumption.ARMED_DISTANCE)),
                setting.difficulty(),
                assumptions);
        Physique physique = shooter.combatant().physique();
        return shooter.partner()
                .map(partner -> FiringRange.fight(conditions, physique, partner, pattern, speed, listener))
                .orElseGet(() -> FiringRange.fight(conditions, physique, shooter.mind(), pattern, speed, listener));
    }
}

package aiprof.simulator.setup;

import aiprof.simulator.mind.range.FiringRangeFightFactory;
import aiprof.simulator.mind.range.TargetMovementPattern;
import aiprof.simulator.world.BodySpec;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightConditions;
import aiprof.simulator.world.FightListener;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.assumption.Assumptions;
import java.util.OptionalDouble;

/**
 * One shooter and a kind of target on the firing range, compiled once. Threads share it, and each makes a fight of its
 * own.
 *
 * @param distance empty for the one assumed for an armed fight
 * @param speed the target's, in units a second
 */
public record FiringRangeSetup(
        CompiledFighter shooter,
        FightSettings setting,
        OptionalDouble distance,
        TargetMovementPattern pattern,
        double speed) {
    public static FiringRangeSetup compile(
            Fighter shooter, FightSettings setting, TargetMovementPattern pattern, double speed) {
        return new FiringRangeSetup(CompiledFighter.of(shooter, setting), setting, setting.distance(), pattern, speed);
    }

    /** The same setup at another distance. */
    public FiringRangeSetup at(double otherDistance) {
        return new FiringRangeSetup(shooter, setting, OptionalDouble.of(otherDistance), pattern, speed);
    }

    /** A fight in which the shooter is {@link FiringRangeFightFactory#SHOOTER}, and each duel is one session. */
    public Fight newFight(FightListener listener) {
        Assumptions assumptions = setting.assumptions();
        var conditions = new FightConditions(
                setting.seed(),
                distance.orElseGet(() -> assumptions.use(Assumption.ARMED_DISTANCE)),
                setting.difficulty(),
                assumptions);
        BodySpec bodySpec = shooter.combatant().physique();
        return shooter.partner()
                .map(partner -> FiringRangeFightFactory.fight(conditions, bodySpec, partner, pattern, speed, listener))
                .orElseGet(() ->
                        FiringRangeFightFactory.fight(conditions, bodySpec, shooter.mind(), pattern, speed, listener));
    }
}

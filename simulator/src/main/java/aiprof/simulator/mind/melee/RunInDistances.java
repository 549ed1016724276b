package aiprof.simulator.mind.melee;

import aiprof.model.mechanics.moves.Stance;

/** The distances of a run-in, which its weighting and its execution must agree on. */
final class RunInDistances {
    /** A throw's run-in ends at this share of its range. */
    static final double THROW_RANGE_SHARE = 0.9;

    private static final double SKIP_MARGIN = 3;

    private RunInDistances() {}

    /** The distance to be covered before the attack, jump or throw, negative if the target is closer already. */
    static double gap(CompiledMove.Position position, double distance, double radius) {
        if (position.leadsTo() instanceof CompiledMove.Toss toss) {
            return distance - radius - THROW_RANGE_SHARE * toss.planned().range();
        }
        PositionMoveSpec positionMoveSpec = position.approach();
        return distance - 2 * radius - (positionMoveSpec.jumps ? positionMoveSpec.flight() : position.idealRange());
    }

    static boolean isSkipped(CompiledMove.Position position, Stance stance, double gap) {
        return gap < -SKIP_MARGIN
                && position.window().min() < 1
                && stance == position.move().after()
                && !position.approach().jumps;
    }
}

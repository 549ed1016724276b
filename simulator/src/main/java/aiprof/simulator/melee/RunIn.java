package aiprof.simulator.melee;

import aiprof.model.moves.Stance;

/** The distances of a run-in, which its weighting and its execution must agree on. */
final class RunIn {
    /** A throw's run-in ends at this share of its range. */
    static final double THROW_RANGE_SHARE = 0.9;

    private static final double SKIP_MARGIN = 3;

    private RunIn() {}

    /** The distance to be covered before the attack, jump or throw, negative if the target is closer already. */
    static double gap(Step.Position position, double distance, double radius) {
        if (position.leadsTo() instanceof Step.Toss toss) {
            return distance - radius - THROW_RANGE_SHARE * toss.planned().range();
        }
        Approach approach = position.approach();
        return distance - 2 * radius - (approach.jumps ? approach.flight() : position.idealRange());
    }

    static boolean isSkipped(Step.Position position, Stance stance, double gap) {
        return gap < -SKIP_MARGIN
                && position.window().min() < 1
                && stance == position.move().after()
                && !position.approach().jumps;
    }
}

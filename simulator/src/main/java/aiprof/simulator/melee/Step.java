package aiprof.simulator.melee;

import aiprof.model.moves.MoveSpec;
import aiprof.simulator.core.Clip;
import aiprof.simulator.moves.Strike;
import aiprof.simulator.moves.Throw;
import org.jspecify.annotations.Nullable;

/** One move of a technique, with its data from the profile's class. */
sealed interface Step {
    MoveSpec move();

    record Attack(MoveSpec move, Strike strike) implements Step {}

    record Toss(MoveSpec move, Throw planned) implements Step {}

    record Evade(MoveSpec move, Clip clip) implements Step {}

    /**
     * A run-in or a change of stance.
     *
     * @param leadsTo the next attack or throw, if there is one
     * @param idealRange that of the last attack of the combo that it leads to
     */
    record Position(
            MoveSpec move,
            Approach approach,
            Window window,
            @Nullable Step leadsTo,
            double idealRange) implements Step {}

    /**
     * Any maneuver. Each type reads only its own attributes.
     *
     * @param range its {@code MinRange} or {@code MaxRange}
     */
    record Maneuver(
            MoveSpec move, int frames, double range, double threshold, double minAngle, double maxAngle, float chance)
            implements Step {}

    /** The limits on the distance that a run-in still has to run. */
    record Window(double min, double max, double tolerance) {}
}

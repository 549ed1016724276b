package aiprof.simulator.mind.melee;

import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.mechanics.moves.Stance;
import aiprof.simulator.world.AnimationClip;
import aiprof.simulator.world.moves.CompiledAttack;
import aiprof.simulator.world.moves.CompiledThrow;
import org.jspecify.annotations.Nullable;

/** One move of a technique, with its data from the profile's class. */
sealed interface CompiledMove {
    MeleeMoveMetadata move();

    record Attack(MeleeMoveMetadata move, CompiledAttack strike) implements CompiledMove {}

    record Throw(MeleeMoveMetadata move, CompiledThrow planned) implements CompiledMove {
        /** The distance at which its run-in ends. */
        double runInRange() {
            return 0.9 * planned.range();
        }
    }

    record Evade(MeleeMoveMetadata move, AnimationClip clip) implements CompiledMove {}

    /**
     * A run-in or a change of stance.
     *
     * @param leadsTo the next attack or throw, if there is one
     * @param idealRange that of the last attack of the combo that it leads to
     */
    record Position(
            MeleeMoveMetadata move,
            PositionMoveSpec approach,
            Window window,
            @Nullable CompiledMove leadsTo,
            double idealRange)
            implements CompiledMove {
        private static final double SKIP_MARGIN = 3;

        /** The distance to be covered before the attack, jump or throw, negative if the target is closer already. */
        double gap(double distance, double radius) {
            return leadsTo instanceof Throw toss
                    ? distance - radius - toss.runInRange()
                    : distance - 2 * radius - (approach.jumps ? approach.flight() : idealRange);
        }

        boolean isSkipped(Stance stance, double gap) {
            return gap < -SKIP_MARGIN && window.min() < 1 && stance == move.after() && !approach.jumps;
        }
    }

    /**
     * Any maneuver. Each type reads only its own attributes.
     *
     * @param range its {@code MinRange} or {@code MaxRange}
     */
    record Maneuver(
            MeleeMoveMetadata move,
            int frames,
            double range,
            double threshold,
            double minAngle,
            double maxAngle,
            float chance)
            implements CompiledMove {}

    /** The limits on the distance that a run-in still has to run. */
    record Window(double min, double max, double tolerance) {}
}

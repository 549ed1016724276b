package aiprof.simulator.world;

import aiprof.model.mechanics.moves.BodySide;
import aiprof.model.mechanics.moves.Stance;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.assumption.UsedAssumptions;
import java.util.Arrays;
import java.util.List;

/** The properties of a body that are the same in every duel. */
public record BodySpec(Traits traits, JumpArc jump, Movements movements) {
    /** A body with no animations and the authoring defaults, such as a target on a range. */
    public static BodySpec plain(int health, Assumptions assumptions) {
        return new BodySpec(
                new Traits(health, 0, 1, 60, 100, false),
                JumpArc.of(1.1, 0.06, 0.03, 20),
                Movements.assumed(assumptions));
    }

    /**
     * The values that come from the class and the character.
     *
     * @param health the maximum, with the difficulty applied
     * @param startHealth differs from the maximum where a script sets it
     * @param shield the energy shield at the start
     * @param unkillable hits leave it at least 1 hit point
     * @param invisibleFrames how long its cloak lasts from the start
     */
    public record Traits(
            int health,
            int startHealth,
            int shield,
            double rotationSpeed,
            int dazedMinFrames,
            int dazedMaxFrames,
            boolean cantTouchThis,
            boolean unkillable,
            int invisibleFrames) {
        /** Those of a body that can be killed and seen. */
        public Traits(
                int health,
                int shield,
                double rotationSpeed,
                int dazedMinFrames,
                int dazedMaxFrames,
                boolean cantTouchThis) {
            this(health, health, shield, rotationSpeed, dazedMinFrames, dazedMaxFrames, cantTouchThis, false, 0);
        }
    }

    /**
     * The animations that a body plays automatically.
     *
     * @param gaits by {@link BodySide}
     * @param crouchStep the step from standing towards a crouch; each other step of crouching lasts as long
     * @param landingFrames how much of the landing cannot be cancelled
     */
    public record Movements(
            List<RunningGait> gaits,
            AnimationClip stand,
            AnimationClip crouch,
            AnimationClip lie,
            AnimationClip crouchStep,
            AnimationClip flinch,
            AnimationClip lyingFlinch,
            AnimationClip stagger,
            AnimationClip knockdown,
            AnimationClip getUp,
            AnimationClip landing,
            int landingFrames) {
        /** The movements of a fighter that has no animations. */
        public static Movements assumed(Assumptions assumptions) {
            AnimationClip landing = timed(assumptions, Assumption.LANDING_FRAMES, Assumption.BODY_HEIGHT, Stance.STAND);
            return new Movements(
                    Arrays.stream(BodySide.values())
                            .map(side -> RunningGait.assumed(side, assumptions.usedAssumptions()))
                            .toList(),
                    pose(assumptions, Assumption.BODY_HEIGHT, Stance.STAND),
                    pose(assumptions, Assumption.CROUCH_HEIGHT, Stance.CROUCH),
                    pose(assumptions, Assumption.LYING_HEIGHT, Stance.PRONE),
                    timed(assumptions, Assumption.CROUCH_STEP_FRAMES, Assumption.CROUCH_HEIGHT, Stance.CROUCH_START),
                    timed(assumptions, Assumption.FLINCH_FRAMES, Assumption.BODY_HEIGHT, Stance.STAND),
                    timed(assumptions, Assumption.FLINCH_FRAMES, Assumption.LYING_HEIGHT, Stance.PRONE),
                    pose(assumptions, Assumption.BODY_HEIGHT, Stance.STAND),
                    timed(assumptions, Assumption.FALL_FRAMES, Assumption.ROLL_HEIGHT, Stance.PRONE),
                    timed(assumptions, Assumption.GET_UP_FRAMES, Assumption.CROUCH_HEIGHT, Stance.STAND),
                    landing,
                    landing.frames());
        }

        public RunningGait gait(BodySide side) {
            return gaits.get(side.ordinal());
        }

        private static AnimationClip pose(Assumptions assumptions, Assumption height, Stance stance) {
            UsedAssumptions usedAssumptions = assumptions.usedAssumptions();
            return AnimationClip.lasting(1, usedAssumptions.get(height), stance, usedAssumptions)
                    .build();
        }

        private static AnimationClip timed(
                Assumptions assumptions, Assumption frames, Assumption height, Stance stance) {
            UsedAssumptions usedAssumptions = assumptions.usedAssumptions();
            return AnimationClip.lasting(
                            usedAssumptions.getWhole(frames), usedAssumptions.get(height), stance, usedAssumptions)
                    .build();
        }
    }
}

package aiprof.simulator.core;

import aiprof.model.moves.Side;
import aiprof.model.moves.Stance;
import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.assumed.Premises;
import java.util.Arrays;
import java.util.List;

/** The properties of a body that are the same in every duel. */
public record Physique(Traits traits, Jump jump, Movements movements) {
    /** A body with no animations and the authoring defaults, such as a target on a range. */
    public static Physique plain(int health, Assumptions assumptions) {
        return new Physique(
                new Traits(health, 0, 1, 60, 100, false), Jump.of(1.1, 0.06, 0.03, 20), Movements.assumed(assumptions));
    }

    /**
     * The values that come from the class and the character.
     *
     * @param health at the start, with the difficulty applied
     * @param shield the energy shield at the start
     */
    public record Traits(
            int health,
            int shield,
            double rotationSpeed,
            int dazedMinFrames,
            int dazedMaxFrames,
            boolean cantTouchThis) {}

    /**
     * The animations that a body plays automatically.
     *
     * @param gaits by {@link Side}
     * @param crouchStep the step from standing towards a crouch; each other step of crouching lasts as long
     */
    public record Movements(
            List<Gait> gaits,
            Clip stand,
            Clip crouch,
            Clip lie,
            Clip crouchStep,
            Clip flinch,
            Clip lyingFlinch,
            Clip stagger,
            Clip knockdown,
            Clip getUp) {
        /** The movements of a fighter that has no animations. */
        public static Movements assumed(Assumptions assumptions) {
            return new Movements(
                    Arrays.stream(Side.values())
                            .map(side -> Gait.assumed(side, assumptions.premises()))
                            .toList(),
                    pose(assumptions, Assumption.BODY_HEIGHT, Stance.STAND),
                    pose(assumptions, Assumption.CROUCH_HEIGHT, Stance.CROUCH),
                    pose(assumptions, Assumption.LYING_HEIGHT, Stance.PRONE),
                    timed(assumptions, Assumption.CROUCH_STEP_FRAMES, Assumption.CROUCH_HEIGHT, Stance.CROUCH_START),
                    timed(assumptions, Assumption.FLINCH_FRAMES, Assumption.BODY_HEIGHT, Stance.STAND),
                    timed(assumptions, Assumption.FLINCH_FRAMES, Assumption.LYING_HEIGHT, Stance.PRONE),
                    pose(assumptions, Assumption.BODY_HEIGHT, Stance.STAND),
                    timed(assumptions, Assumption.FALL_FRAMES, Assumption.ROLL_HEIGHT, Stance.PRONE),
                    timed(assumptions, Assumption.GET_UP_FRAMES, Assumption.CROUCH_HEIGHT, Stance.STAND));
        }

        public Gait gait(Side side) {
            return gaits.get(side.ordinal());
        }

        private static Clip pose(Assumptions assumptions, Assumption height, Stance stance) {
            Premises premises = assumptions.premises();
            return Clip.lasting(1, premises.get(height), stance, premises).build();
        }

        private static Clip timed(Assumptions assumptions, Assumption frames, Assumption height, Stance stance) {
            Premises premises = assumptions.premises();
            return Clip.lasting(premises.getWhole(frames), premises.get(height), stance, premises)
                    .build();
        }
    }
}

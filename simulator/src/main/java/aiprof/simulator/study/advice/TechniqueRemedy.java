package aiprof.simulator.study.advice;

import aiprof.model.field.FieldNode;
import aiprof.model.mechanics.moves.ZeroWeightReason;
import aiprof.model.profile.melee.Technique;
import aiprof.model.source.SourceRange;
import aiprof.simulator.world.TechniqueAbortReason;

/**
 * What to change about a technique that has no weight, or that aborts.
 *
 * @param tag the field at fault, looked for in the technique; empty where there is no one field
 * @param geometric whether it turns on sizes and timings that no file supplies
 */
record TechniqueRemedy(String tag, String advice, boolean geometric) {
    private static final TechniqueRemedy NONE = new TechniqueRemedy("", "", false);
    private static final String RUN_IN = "Open it with a Position move that has a run-in, such as CloseForward.";

    /** It has no advice, since only a change that helped in a fight is advised for a weight of 0. */
    static TechniqueRemedy of(ZeroWeightReason reason) {
        String tag =
                switch (reason) {
                    case WEIGHT_ZERO -> "Weight";
                    case NO_MOVES,
                            FIRST_MOVE_BROKEN,
                            NOTHING_TO_POSITION_FOR,
                            BROKEN_ANIMATION,
                            UNREADABLE_MOVE,
                            NOT_ONE_EVADE,
                            NOT_A_MANEUVER,
                            WRONG_STANCE -> "Moves";
                    case EVADE_IN_ATTACKS, TOWARDS_ATTACKER -> "Evade";
                    case SECOND_POSITION,
                            NO_RUN_ANIMATION,
                            NO_TRANSITION,
                            RUN_IN_TOO_LONG,
                            CANNOT_CATCH,
                            NO_ROOM_TO_JUMP,
                            TARGET_NOT_HIGHER -> "Position";
                    case COOLING_DOWN -> "RepeatDelay";
                    case WRONG_DIRECTION -> "Flags";
                    case NO_WEAPON_TO_TAKE, NOT_IN_FRONT, NOT_BEHIND -> "Throw";
                    case TOO_CLOSE -> "MinRunInDist";
                    case TOO_FAR -> "MaxRunInDist";
                    case OUT_OF_REACH, PREDICTED_MISS -> "Attack";
                    case INSIDE_MIN_RANGE -> "MinRange";
                    case BEYOND_MAX_RANGE, WAVE_OUT_OF_RANGE -> "MaxRange";
                    case OUTSIDE_ANGLES -> "MinAngle";
                    default -> "";
                };
        boolean geometric =
                switch (reason) {
                    case TOO_CLOSE,
                            TOO_FAR,
                            RUN_IN_TOO_LONG,
                            CANNOT_CATCH,
                            NO_ROOM_TO_JUMP,
                            TARGET_NOT_HIGHER,
                            OUT_OF_REACH,
                            PREDICTED_MISS -> true;
                    default -> false;
                };
        return new TechniqueRemedy(tag, "", geometric);
    }

    static TechniqueRemedy of(TechniqueAbortReason reason) {
        return switch (reason) {
            case OUT_OF_THROW_RANGE -> new TechniqueRemedy("Throw", RUN_IN, true);
            case WOULD_MISS ->
                new TechniqueRemedy(
                        "Flags", "Give it a run-in, or drop Interruptible so that a combo goes on regardless.", true);
            case NO_DIRECT_LINK ->
                new TechniqueRemedy(
                        "Moves",
                        "Link the follow-up in the earlier animation's DirectAnimations, or set both of its pauses to 0.",
                        false);
            case TARGET_LEFT -> new TechniqueRemedy("MaxRunInDist", "Raise MaxRunInDist.", true);
            case RANDOM_STOP -> new TechniqueRemedy("Chance", "Lower the Chance of its RandomStop.", false);
            case NO_ANIMATION ->
                new TechniqueRemedy(
                        "Moves",
                        "The profile's CharacterClass has an animation that the fighter's own class lacks.",
                        false);
            case WRONG_STANCE, NOT_A_FOLLOW_UP, NOT_PERFORMABLE ->
                new TechniqueRemedy("Moves", "Change its moves; 'aiprof validate' names the one at fault.", false);
            default -> NONE;
        };
    }

    SourceRange placeIn(Technique technique) {
        return technique
                .node()
                .walk()
                .filter(node -> node.isPresent() && node.field().tag().equals(tag))
                .findFirst()
                .map(FieldNode::sourceRange)
                .orElse(technique.sourceRange());
    }
}

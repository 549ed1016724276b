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

    static TechniqueRemedy of(ZeroWeightReason reason) {
        return switch (reason) {
            case WEIGHT_ZERO -> new TechniqueRemedy("Weight", "Raise its Weight.", false);
            case NO_MOVES -> new TechniqueRemedy("Moves", "Give it a move.", false);
            case FIRST_MOVE_BROKEN, NOTHING_TO_POSITION_FOR, BROKEN_ANIMATION ->
                new TechniqueRemedy("Moves", "Give it an attack or throw that its class can perform.", false);
            case UNREADABLE_MOVE ->
                new TechniqueRemedy("Moves", "Correct the Type; 'aiprof validate' suggests one.", false);
            case EVADE_IN_ATTACKS -> new TechniqueRemedy("Evade", "Move it to Evades.", false);
            case SECOND_POSITION ->
                new TechniqueRemedy("Position", "Keep one Position move before the first attack.", false);
            case NO_RUN_ANIMATION, NO_TRANSITION ->
                new TechniqueRemedy(
                        "Position", "Use another Position move, or add the animations to the class's TRAC.", false);
            case NOT_ONE_EVADE, NOT_A_MANEUVER ->
                new TechniqueRemedy("Moves", "Change its moves, or move it to Attacks.", false);
            case COOLING_DOWN -> new TechniqueRemedy("RepeatDelay", "Lower its RepeatDelay.", false);
            case WRONG_DIRECTION ->
                new TechniqueRemedy(
                        "Flags",
                        "An AI faces a lone enemy. GenerousDir widens the angle, and a group brings enemies to its side.",
                        false);
            case WRONG_STANCE ->
                new TechniqueRemedy(
                        "Moves",
                        "Open it with the Position move that leads to that stance, unless it is a way of getting up.",
                        false);
            case BLOCK_MULTIPLIER ->
                new TechniqueRemedy("", "Raise the profile's multipliers, from NotBlocked to Blocked, above 0.", false);
            case NO_WEAPON_TO_TAKE ->
                new TechniqueRemedy("Throw", "Try it unarmed against an enemy with a one-handed gun.", false);
            case NOT_IN_FRONT, NOT_BEHIND ->
                new TechniqueRemedy("Throw", "Use the throw for the other side, or try it in a group.", false);
            case TOO_CLOSE -> new TechniqueRemedy("MinRunInDist", "Lower MinRunInDist.", true);
            case TOO_FAR -> new TechniqueRemedy("MaxRunInDist", "Raise MaxRunInDist.", true);
            case RUN_IN_TOO_LONG, CANNOT_CATCH ->
                new TechniqueRemedy("Position", "Use a faster run-in, such as RunForward.", true);
            case NO_ROOM_TO_JUMP, TARGET_NOT_HIGHER ->
                new TechniqueRemedy("Position", "Use another Position move.", true);
            case OUT_OF_REACH, PREDICTED_MISS ->
                new TechniqueRemedy("Attack", "Give it a run-in, or use an attack with more reach.", true);
            case INSIDE_MIN_RANGE -> new TechniqueRemedy("MinRange", "Lower MinRange or ThresholdRange.", false);
            case BEYOND_MAX_RANGE, WAVE_OUT_OF_RANGE -> new TechniqueRemedy("MaxRange", "Raise MaxRange.", false);
            case OUTSIDE_ANGLES ->
                new TechniqueRemedy(
                        "MinAngle",
                        "Widen the span from MinAngle to MaxAngle. An enemy that faces the fighter sees it at 0.",
                        false);
            case TOWARDS_ATTACKER -> new TechniqueRemedy("Evade", "Evade backwards or to a side.", false);
            default -> NONE;
        };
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
            case TARGET_DOWN ->
                new TechniqueRemedy(
                        "Throw", "The game picks throws at a fallen enemy too, and loses no time by it.", false);
            case NO_WAY_TO_STANCE ->
                new TechniqueRemedy(
                        "Position",
                        "The game weighs it all the same, as after a circling Maneuver, and then picks again.",
                        false);
            case NOT_FACING ->
                new TechniqueRemedy(
                        "Moves",
                        "The game keeps some weight for a forward technique when the enemy is aside or behind.",
                        false);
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

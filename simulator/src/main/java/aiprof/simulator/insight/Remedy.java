package aiprof.simulator.insight;

import aiprof.model.moves.ZeroReason;
import aiprof.model.profile.melee.Technique;
import aiprof.model.source.Origin;
import aiprof.model.tree.Node;
import aiprof.simulator.core.AbortReason;

/**
 * What to change about a technique that has no weight, or that aborts.
 *
 * @param tag the field at fault, looked for in the technique; empty where there is no one field
 * @param geometric whether it turns on sizes and timings that no file supplies
 */
record Remedy(String tag, String advice, boolean geometric) {
    private static final Remedy NONE = new Remedy("", "", false);
    private static final String RUN_IN = "Open it with a Position move that has a run-in, such as CloseForward.";

    static Remedy of(ZeroReason reason) {
        return switch (reason) {
            case WEIGHT_ZERO -> new Remedy("Weight", "Raise its Weight.", false);
            case NO_MOVES -> new Remedy("Moves", "Give it a move.", false);
            case FIRST_MOVE_BROKEN, NOTHING_TO_POSITION_FOR, BROKEN_ANIMATION ->
                new Remedy("Moves", "Give it an attack or throw that its class can perform.", false);
            case UNREADABLE_MOVE -> new Remedy("Moves", "Correct the Type; 'aiprof validate' suggests one.", false);
            case EVADE_IN_ATTACKS -> new Remedy("Evade", "Move it to Evades.", false);
            case SECOND_POSITION -> new Remedy("Position", "Keep one Position move before the first attack.", false);
            case NO_RUN_ANIMATION, NO_TRANSITION ->
                new Remedy("Position", "Use another Position move, or add the animations to the class's TRAC.", false);
            case NOT_ONE_EVADE, NOT_A_MANEUVER ->
                new Remedy("Moves", "Change its moves, or move it to Attacks.", false);
            case COOLING_DOWN -> new Remedy("RepeatDelay", "Lower its RepeatDelay.", false);
            case WRONG_DIRECTION ->
                new Remedy(
                        "Flags",
                        "An AI faces a lone enemy. GenerousDir widens the angle, and a group brings enemies to its side.",
                        false);
            case WRONG_STANCE ->
                new Remedy(
                        "Moves",
                        "Open it with the Position move that leads to that stance, unless it is a way of getting up.",
                        false);
            case BLOCK_MULTIPLIER ->
                new Remedy("", "Raise the profile's multipliers, from NotBlocked to Blocked, above 0.", false);
            case NO_WEAPON_TO_TAKE ->
                new Remedy("Throw", "Try it unarmed against an enemy with a one-handed gun.", false);
            case NOT_IN_FRONT, NOT_BEHIND ->
                new Remedy("Throw", "Use the throw for the other side, or try it in a group.", false);
            case TOO_CLOSE -> new Remedy("MinRunInDist", "Lower MinRunInDist.", true);
            case TOO_FAR -> new Remedy("MaxRunInDist", "Raise MaxRunInDist.", true);
            case RUN_IN_TOO_LONG, CANNOT_CATCH ->
                new Remedy("Position", "Use a faster run-in, such as RunForward.", true);
            case NO_ROOM_TO_JUMP, TARGET_NOT_HIGHER -> new Remedy("Position", "Use another Position move.", true);
            case OUT_OF_REACH, PREDICTED_MISS ->
                new Remedy("Attack", "Give it a run-in, or use an attack with more reach.", true);
            case INSIDE_MIN_RANGE -> new Remedy("MinRange", "Lower MinRange or ThresholdRange.", false);
            case BEYOND_MAX_RANGE, WAVE_OUT_OF_RANGE -> new Remedy("MaxRange", "Raise MaxRange.", false);
            case OUTSIDE_ANGLES ->
                new Remedy(
                        "MinAngle",
                        "Widen the span from MinAngle to MaxAngle. An enemy that faces the fighter sees it at 0.",
                        false);
            case TOWARDS_ATTACKER -> new Remedy("Evade", "Evade backwards or to a side.", false);
            default -> NONE;
        };
    }

    static Remedy of(AbortReason reason) {
        return switch (reason) {
            case OUT_OF_THROW_RANGE -> new Remedy("Throw", RUN_IN, true);
            case WOULD_MISS ->
                new Remedy(
                        "Flags", "Give it a run-in, or drop Interruptible so that a combo goes on regardless.", true);
            case TARGET_LEFT -> new Remedy("MaxRunInDist", "Raise MaxRunInDist.", true);
            case RANDOM_STOP -> new Remedy("Chance", "Lower the Chance of its RandomStop.", false);
            case TARGET_DOWN ->
                new Remedy("Throw", "The game picks throws at a fallen enemy too, and loses no time by it.", false);
            case NO_WAY_TO_STANCE ->
                new Remedy(
                        "Position",
                        "The game weighs it all the same, as after a circling Maneuver, and then picks again.",
                        false);
            case NOT_FACING ->
                new Remedy(
                        "Moves",
                        "The game keeps some weight for a forward technique when the enemy is aside or behind.",
                        false);
            case NO_ANIMATION ->
                new Remedy(
                        "Moves",
                        "The profile's CharacterClass has an animation that the fighter's own class lacks.",
                        false);
            case WRONG_STANCE, NOT_A_FOLLOW_UP, NOT_PERFORMABLE ->
                new Remedy("Moves", "Change its moves; 'aiprof validate' names the one at fault.", false);
            default -> NONE;
        };
    }

    Origin placeIn(Technique technique) {
        return technique
                .node()
                .walk()
                .filter(node -> node.isPresent() && node.field().tag().equals(tag))
                .findFirst()
                .map(Node::origin)
                .orElse(technique.origin());
    }
}

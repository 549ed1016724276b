package aiprof.validators.rules.techniques;

import aiprof.model.game.PositionType;
import aiprof.model.game.ThrowType;
import aiprof.model.moves.AnimationLibrary;
import aiprof.model.moves.MoveSpec;
import aiprof.model.moves.Stance;
import aiprof.model.moves.TechniqueCheck;
import aiprof.model.profile.melee.Move;
import aiprof.model.source.Words;
import aiprof.validators.facts.Plan;
import aiprof.validators.rule.Wording;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Message text for a move that the game rejects: the cause and the remedy.
 *
 * @param cause a sentence without its full stop
 */
record BrokenMove(String cause, String remedy) {
    static BrokenMove of(Plan plan, TechniqueCheck.Broken broken) {
        Move move = broken.move();
        MoveSpec spec = plan.check().moves().get(broken.index());
        return switch (broken.fault()) {
            case NO_ANIMATION -> withoutAnimation(move, spec, plan.library());
            case WRONG_STANCE ->
                inWrongStance(
                        move,
                        spec,
                        plan.move(broken.index() - 1),
                        plan.check().moves().get(broken.index() - 1));
            case NOT_A_FOLLOW_UP ->
                new BrokenMove(
                        Wording.fill("%s cannot follow %s", move, plan.move(broken.index() - 1)),
                        Wording.fill("Put %s right before it.", openers(spec)));
            case EVADE_NOT_FIRST ->
                new BrokenMove(
                        Wording.fill("%s is not the first move, as an evade must be", move),
                        "Give the evade a technique of its own, in Evades.");
            case SECOND_THROW ->
                new BrokenMove(Wording.fill("%s is a second throw", move), "Give it a technique of its own.");
        };
    }

    static BrokenMove withoutAnimation(Move move, MoveSpec spec, AnimationLibrary library) {
        String victim = spec.type() instanceof ThrowType ? ", and its victim's animation," : "";
        return new BrokenMove(
                Wording.fill("%s has no animation in the set %s or its parents", move, Words.quote(library.name())),
                Wording.fill(
                        "Add a TRAM with Type %s and FromState %s%s to the set, or use another move.",
                        String.valueOf(spec.animation()), String.valueOf(spec.fromState()), victim));
    }

    static String openers(MoveSpec followUp) {
        return Words.list(followUp.mustFollow().stream().map(Enum::name).toList(), "or");
    }

    /** The {@code Position} moves that end in a stance. */
    static List<String> positionsFor(Stance stance) {
        return Stream.of(PositionType.values())
                .filter(type -> MoveSpec.of(type).after() == stance)
                .map(Enum::name)
                .toList();
    }

    /** Describes the effect on a technique of a broken move that does not crash the game. */
    static String effect(Plan plan) {
        return plan.check().never(plan.branch()).isPresent()
                ? "The technique is never chosen."
                : "The technique is cut short there.";
    }

    private static BrokenMove inWrongStance(Move move, MoveSpec spec, Move before, MoveSpec previous) {
        Stance needed = Objects.requireNonNull(spec.before());
        List<String> positions = positionsFor(needed);
        return new BrokenMove(
                Wording.fill(
                        "%s starts from the stance '%s', but %s ends in '%s'",
                        move, needed.label(), before, previous.after().label()),
                positions.isEmpty()
                        ? "Make it the first move of a technique."
                        : "Lead into it with the Position " + Words.list(positions, "or") + ".");
    }
}

package aiprof.validators.rules.techniques;

import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.mechanics.moves.Stance;
import aiprof.model.mechanics.moves.TechniqueAnalysis;
import aiprof.model.profile.game.PositionType;
import aiprof.model.profile.game.ThrowType;
import aiprof.model.profile.melee.TechniqueMove;
import aiprof.model.source.EnglishWords;
import aiprof.validators.rule.MessageValueFormatter;
import aiprof.validators.rule.facts.AnalysedTechnique;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Message text for a move that the game rejects: the cause and the remedy.
 *
 * @param cause a sentence without its full stop
 */
record BrokenMoveMessages(String cause, String remedy) {
    static BrokenMoveMessages of(AnalysedTechnique technique, TechniqueAnalysis.Broken broken) {
        TechniqueMove move = broken.move();
        MeleeMoveMetadata spec = technique.check().moves().get(broken.index());
        return switch (broken.fault()) {
            case NO_ANIMATION -> withoutAnimation(move, spec, technique.library());
            case WRONG_STANCE ->
                inWrongStance(
                        move,
                        spec,
                        technique.move(broken.index() - 1),
                        technique.check().moves().get(broken.index() - 1));
            case NOT_A_FOLLOW_UP ->
                new BrokenMoveMessages(
                        MessageValueFormatter.fill("%s cannot follow %s", move, technique.move(broken.index() - 1)),
                        MessageValueFormatter.fill("Put %s right before it.", openers(spec)));
            case EVADE_NOT_FIRST ->
                new BrokenMoveMessages(
                        MessageValueFormatter.fill("%s is not the first move, as an evade must be", move),
                        "Give the evade a technique of its own, in Evades.");
            case SECOND_THROW ->
                new BrokenMoveMessages(
                        MessageValueFormatter.fill("%s is a second throw", move), "Give it a technique of its own.");
        };
    }

    static BrokenMoveMessages withoutAnimation(TechniqueMove move, MeleeMoveMetadata spec, AnimationLibrary library) {
        String victim = spec.type() instanceof ThrowType ? ", and its victim's animation," : "";
        return new BrokenMoveMessages(
                MessageValueFormatter.fill(
                        "%s has no animation in the set %s or its parents", move, EnglishWords.quote(library.name())),
                MessageValueFormatter.fill(
                        "Add a TRAM with Type %s and FromState %s%s to the set, or use another move.",
                        String.valueOf(spec.animation()), String.valueOf(spec.fromState()), victim));
    }

    static String openers(MeleeMoveMetadata followUp) {
        return EnglishWords.list(followUp.mustFollow().stream().map(Enum::name).toList(), "or");
    }

    /** The {@code Position} moves that end in a stance. */
    static List<String> positionsFor(Stance stance) {
        return Stream.of(PositionType.values())
                .filter(type -> MeleeMoveMetadata.of(type).after() == stance)
                .map(Enum::name)
                .toList();
    }

    /** Describes the effect on a technique of a broken move that does not crash the game. */
    static String effect(AnalysedTechnique technique) {
        return technique.check().never(technique.branch()).isPresent()
                ? "The technique is never chosen."
                : "The technique is cut short there.";
    }

    private static BrokenMoveMessages inWrongStance(
            TechniqueMove move, MeleeMoveMetadata spec, TechniqueMove before, MeleeMoveMetadata previous) {
        Stance needed = Objects.requireNonNull(spec.before());
        List<String> positions = positionsFor(needed);
        return new BrokenMoveMessages(
                MessageValueFormatter.fill(
                        "%s starts from the stance '%s', but %s ends in '%s'",
                        move, needed.label(), before, previous.after().label()),
                positions.isEmpty()
                        ? "Make it the first move of a technique."
                        : "Lead into it with the Position " + EnglishWords.list(positions, "or") + ".");
    }
}

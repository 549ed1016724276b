package aiprof.model.format.shape;

import aiprof.model.field.EnumVocabulary;
import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.ParticleNumber;
import aiprof.model.field.ScalarType;
import aiprof.model.field.SourceElement;
import aiprof.model.profile.game.ParticleFlag1;
import aiprof.model.profile.game.ParticleFlag2;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SpellingSuggester;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks particle-specific content: flags, variables and events. */
final class ParticleCheck {
    /** The tags that set one of the particle's flags, in any of its first four sections. */
    static final List<String> SWITCHES = Stream.of(ParticleFlag1.class, ParticleFlag2.class)
            .flatMap(flags -> EnumVocabulary.of(flags).names().stream())
            .distinct()
            .toList();

    private ParticleCheck() {}

    static void check(FieldNode root, ShapeProblems problems) {
        List<String> variables = root.child("Variables").children().stream()
                .map(variable -> variable.child("Name").text())
                .toList();
        root.walk().forEach(node -> {
            if (node.value() instanceof ParticleNumber.Variable variable && !variables.contains(variable.name())) {
                String help = SpellingSuggester.suggestOr(
                        variable.name(), variables, "Write a plain number, or declare the variable in <Variables>.");
                String message = EnglishWords.quote(variable.name())
                        + " is neither a number nor one of this particle's variables.";
                problems.addAbout(
                        node,
                        ReadProblem.of(
                                ReadProblemKind.BAD_NUMBER,
                                node.sourceRange(),
                                message,
                                "OniSplit silently stores it as a variable's name.",
                                help));
            }
        });
        Map<Field, FieldNode> events = new HashMap<>();
        for (FieldNode event : root.child("Events").children()) {
            FieldNode first = events.putIfAbsent(event.field(), event);
            if (first != null) {
                String message = "This is the second <" + event.field().tag() + "> event.";
                problems.addAbout(
                        event,
                        ReadProblem.of(
                                        ReadProblemKind.UNEXPECTED_ELEMENT,
                                        event.sourceRange(),
                                        message,
                                        "OniSplit silently ignores it.",
                                        "Move its actions into the first.")
                                .alsoAt(first.sourceRange(), "only this one counts"));
            }
        }
    }

    /** Checks and removes the options that only set one of the particle's flags, and that the AI does not read. */
    static List<SourceElement> withoutSwitches(
            List<SourceElement> elements, Field group, ShapeCheck shape, ShapeProblems problems) {
        List<SourceElement> rest = new ArrayList<>();
        for (SourceElement element : elements) {
            String name = group.isOptional() ? switchMeant(element.name(), group) : null;
            if (name != null) {
                Field field = Field.scalar(name, ScalarType.SWITCH).build();
                shape.node(element, field);
                if (!name.equals(element.name())) {
                    problems.add(WrongTagMessages.rejected(element, field));
                }
            } else {
                rest.add(element);
            }
        }
        return rest;
    }

    private static @Nullable String switchMeant(String tag, Field group) {
        if (group.child(tag) != null) {
            return null;
        }
        List<String> nearest = SWITCHES.contains(tag) ? List.of(tag) : SpellingSuggester.allNearest(tag, SWITCHES);
        return nearest.size() == 1 && group.child(nearest.get(0)) == null ? nearest.get(0) : null;
    }
}

package aiprof.model.shape;

import aiprof.model.field.Field;
import aiprof.model.field.ScalarType;
import aiprof.model.field.Vocabulary;
import aiprof.model.game.ParticleFlag1;
import aiprof.model.game.ParticleFlag2;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.source.Spelling;
import aiprof.model.source.Words;
import aiprof.model.tree.Amount;
import aiprof.model.tree.Element;
import aiprof.model.tree.Node;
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
            .flatMap(flags -> Vocabulary.of(flags).names().stream())
            .distinct()
            .toList();

    private ParticleCheck() {}

    static void check(Node root, Complaints complaints) {
        List<String> variables = root.child("Variables").children().stream()
                .map(variable -> variable.child("Name").text())
                .toList();
        root.walk().forEach(node -> {
            if (node.value() instanceof Amount.Variable variable && !variables.contains(variable.name())) {
                String help = Spelling.nearest(variable.name(), variables)
                        .map(near -> "Did you mean " + near + "?")
                        .orElse("Write a plain number, or declare the variable in <Variables>.");
                String message = Words.quote(variable.name())
                        + " is neither a number nor one of this particle's variables. OniSplit silently stores it as a variable's name.";
                complaints.addAbout(node, Problem.of(ProblemKind.BAD_NUMBER, node.origin(), message, help));
            }
        });
        Map<Field, Node> events = new HashMap<>();
        for (Node event : root.child("Events").children()) {
            Node first = events.putIfAbsent(event.field(), event);
            if (first != null) {
                String message =
                        "This is the second <" + event.field().tag() + "> event. OniSplit silently ignores it.";
                complaints.addAbout(
                        event,
                        Problem.of(
                                        ProblemKind.UNEXPECTED_ELEMENT,
                                        event.origin(),
                                        message,
                                        "Move its actions into the first.")
                                .alsoAt(first.origin(), "only this one counts"));
            }
        }
    }

    /** Checks and removes the options that only set one of the particle's flags, and that the AI does not read. */
    static List<Element> withoutSwitches(List<Element> elements, Field group, ShapeCheck shape, Complaints complaints) {
        List<Element> rest = new ArrayList<>();
        for (Element element : elements) {
            String name = group.isOptional() ? switchMeant(element.name(), group) : null;
            if (name != null) {
                shape.node(element, Field.scalar(name, ScalarType.SWITCH).build());
                if (!name.equals(element.name())) {
                    complaints.add(Tags.rejected(element, name));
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
        List<String> nearest = SWITCHES.contains(tag) ? List.of(tag) : Spelling.allNearest(tag, SWITCHES);
        return nearest.size() == 1 && group.child(nearest.get(0)) == null ? nearest.get(0) : null;
    }
}

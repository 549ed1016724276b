package aiprof.model.shape;

import aiprof.model.field.Field;
import aiprof.model.game.MoveType;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.source.Spelling;
import aiprof.model.source.Words;
import aiprof.model.tree.Element;
import aiprof.model.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks a melee move, whose {@code Type} decides which attributes it needs. */
final class MoveCheck {
    private final ScalarCheck scalars;
    private final Complaints complaints;

    MoveCheck(ScalarCheck scalars, Complaints complaints) {
        this.scalars = scalars;
        this.complaints = complaints;
    }

    Node move(Element element, Field field) {
        List<Element.Attribute> unused = new ArrayList<>(element.attributes());
        List<String> lacked = new ArrayList<>();
        List<Node> values = new ArrayList<>();
        Field typeField = field.children().get(0);
        values.add(required(element, typeField, unused, lacked));
        MoveType type = values.get(0).value() instanceof Long code
                ? (MoveType) typeField.vocabulary().coded(code)
                : null;
        for (Field parameter : field.children().subList(1, field.children().size())) {
            boolean needed = type == null
                    ? element.attribute(parameter.tag()) != null
                    : type.parameters().contains(parameter.tag());
            values.add(
                    needed ? required(element, parameter, unused, lacked) : Node.missing(parameter, element.place()));
        }
        Node move = Node.branch(field, element.place(), values);
        String subject = type == null ? "This " + field.tag() + " move" : field.tag() + " " + type.name();
        if (!lacked.isEmpty()) {
            String message = subject + " has no " + Words.list(lacked, "or") + "." + Problem.REJECTED;
            String help = "Add "
                    + String.join(
                            " ", lacked.stream().map(name -> name + "=\"...\"").toList()) + ".";
            complaints.addUnlessFragment(
                    Problem.of(ProblemKind.MOVE_ATTRIBUTE, element.place().tag(), message, help));
        } else if (type != null && !unused.isEmpty()) {
            reportIgnored(subject, type, unused);
        }
        return move;
    }

    private Node required(Element element, Field field, List<Element.Attribute> unused, List<String> lacked) {
        Element.Attribute attribute = element.attribute(field.tag());
        attribute = attribute != null ? attribute : misspelt(element, field, unused);
        if (attribute == null) {
            lacked.add(field.tag());
            return Node.missing(field, element.place());
        }
        unused.remove(attribute);
        return scalars.attribute(element, attribute, field);
    }

    private Element.@Nullable Attribute misspelt(Element element, Field field, List<Element.Attribute> unused) {
        List<String> names = Objects.requireNonNull(field.parent()).children().stream()
                .map(Field::tag)
                .toList();
        for (Element.Attribute attribute : unused) {
            if (Spelling.allNearest(attribute.name(), names).equals(List.of(field.tag()))) {
                String message = "OniSplit does not know the attribute " + Words.quote(attribute.name())
                        + ", and rejects the move for lack of " + field.tag() + ".";
                complaints.add(Problem.of(
                                ProblemKind.MOVE_ATTRIBUTE,
                                attribute.nameOrigin(),
                                message,
                                "Write " + field.tag() + ".")
                        .with(Edits.setName(element, attribute, field.tag())));
                return attribute;
            }
        }
        return null;
    }

    private void reportIgnored(String subject, MoveType type, List<Element.Attribute> unused) {
        List<String> names = unused.stream().map(Element.Attribute::name).toList();
        String takes = type.parameters().isEmpty()
                ? "takes nothing but its Type"
                : "takes only " + Words.list(type.parameters(), "and");
        complaints.add(
                ProblemKind.MOVE_ATTRIBUTE,
                unused.get(0).nameOrigin(),
                subject + " " + takes + ". OniSplit silently ignores " + Words.shortList(names, "and", 4) + ".",
                "Delete " + (names.size() == 1 ? "it" : "them") + ", or use a Type that takes "
                        + (names.size() == 1 ? "it." : "them."));
    }
}

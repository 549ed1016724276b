package aiprof.model.format.shape;

import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.SourceElement;
import aiprof.model.profile.game.MoveType;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SpellingSuggester;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks a melee move, whose {@code Type} decides which attributes it needs. */
final class MoveCheck {
    private final ScalarCheck scalars;
    private final ShapeProblems shapeProblems;

    MoveCheck(ScalarCheck scalars, ShapeProblems shapeProblems) {
        this.scalars = scalars;
        this.shapeProblems = shapeProblems;
    }

    FieldNode move(SourceElement element, Field field) {
        List<SourceElement.Attribute> unused = new ArrayList<>(element.attributes());
        List<String> lacked = new ArrayList<>();
        List<FieldNode> values = new ArrayList<>();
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
                    needed
                            ? required(element, parameter, unused, lacked)
                            : FieldNode.missing(parameter, element.elementPosition()));
        }
        FieldNode move = FieldNode.branch(field, element.elementPosition(), values);
        String subject = type == null ? "This " + field.tag() + " move" : field.tag() + " " + type.name();
        if (!lacked.isEmpty()) {
            String message = subject + " has no " + EnglishWords.list(lacked, "or") + "." + ReadProblem.REJECTED;
            String help = "Add "
                    + String.join(
                            " ", lacked.stream().map(name -> name + "=\"...\"").toList()) + ".";
            shapeProblems.addUnlessFragment(ReadProblem.of(
                    ReadProblemKind.MOVE_ATTRIBUTE, element.elementPosition().tag(), message, help));
        } else if (type != null && !unused.isEmpty()) {
            reportIgnored(subject, type, unused);
        }
        return move;
    }

    private FieldNode required(
            SourceElement element, Field field, List<SourceElement.Attribute> unused, List<String> lacked) {
        SourceElement.Attribute attribute = element.attribute(field.tag());
        attribute = attribute != null ? attribute : misspelt(element, field, unused);
        if (attribute == null) {
            lacked.add(field.tag());
            return FieldNode.missing(field, element.elementPosition());
        }
        unused.remove(attribute);
        return scalars.attribute(element, attribute, field);
    }

    private SourceElement.@Nullable Attribute misspelt(
            SourceElement element, Field field, List<SourceElement.Attribute> unused) {
        List<String> names = Objects.requireNonNull(field.parent()).children().stream()
                .map(Field::tag)
                .toList();
        for (SourceElement.Attribute attribute : unused) {
            if (SpellingSuggester.allNearest(attribute.name(), names).equals(List.of(field.tag()))) {
                String message = "OniSplit does not know the attribute " + EnglishWords.quote(attribute.name())
                        + ", and rejects the move for lack of " + field.tag() + ".";
                shapeProblems.add(ReadProblem.of(
                                ReadProblemKind.MOVE_ATTRIBUTE,
                                attribute.nameOrigin(),
                                message,
                                "Write " + field.tag() + ".")
                        .with(ElementFixes.setName(element, attribute, field.tag())));
                return attribute;
            }
        }
        return null;
    }

    private void reportIgnored(String subject, MoveType type, List<SourceElement.Attribute> unused) {
        List<String> names = unused.stream().map(SourceElement.Attribute::name).toList();
        String takes = type.parameters().isEmpty()
                ? "takes nothing but its Type"
                : "takes only " + EnglishWords.list(type.parameters(), "and");
        shapeProblems.add(
                ReadProblemKind.MOVE_ATTRIBUTE,
                unused.get(0).nameOrigin(),
                subject + " " + takes + ". OniSplit silently ignores " + EnglishWords.shortList(names, "and", 4) + ".",
                "Delete " + (names.size() == 1 ? "it" : "them") + ", or use a Type that takes "
                        + (names.size() == 1 ? "it." : "them."));
    }
}

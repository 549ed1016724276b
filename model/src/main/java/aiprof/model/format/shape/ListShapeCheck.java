package aiprof.model.format.shape;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.ElementContentKind;
import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.NumberRowsValue;
import aiprof.model.field.SourceElement;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SpellingSuggester;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks an element that holds any number of items. */
final class ListShapeCheck {
    /** The lists whose items OniSplit takes under any name. It takes an emitter's mode in any letter case. */
    private static final Set<String> ANY_ITEM_NAME = Set.of("Emitters", "Velocities", "AttackRing");

    private final ShapeCheck shape;
    private final ShapeProblemCollector problems;

    ListShapeCheck(ShapeCheck shape, ShapeProblemCollector problems) {
        this.shape = shape;
        this.problems = problems;
    }

    FieldNode list(SourceElement element, Field list) {
        List<SourceElement> items = items(element, list);
        List<FieldNode> nodes = new ArrayList<>(items.size());
        for (SourceElement item : items) {
            Field field = fieldOf(item, list, items);
            if (field != null) {
                nodes.add(shape.node(item, field));
            }
        }
        FieldNode node = FieldNode.branch(list, element.elementPosition(), nodes);
        ItemCountCheck.check(element, items, node, problems);
        return node;
    }

    /** An animation's rows, checked like any list but kept as one array. It is unknown if any row is. */
    FieldNode series(SourceElement element, Field series) {
        if (element.rows() != null) {
            return FieldNode.leaf(series, element.elementPosition(), element.rows());
        }
        List<SourceElement> items = items(element, series);
        float[] numbers = new float[items.size() * NumberRowsValue.width(series)];
        int filled = 0;
        for (SourceElement item : items) {
            Field field = fieldOf(item, series, items);
            filled = field == null ? filled : append(item, field, numbers, filled);
        }
        FieldNode node = FieldNode.leaf(series, element.elementPosition(), filled == numbers.length ? numbers : null);
        ItemCountCheck.check(element, items, node, problems);
        return node;
    }

    private int append(SourceElement item, Field field, float[] numbers, int from) {
        if (field.shape() == ElementContentKind.SCALAR) {
            return NumberRowsValue.put(shape.scalars().value(item, field), numbers, from);
        }
        if (field.shape() == ElementContentKind.LIST) {
            return NumberRowsValue.put(keyFrames(item, field), numbers, from);
        }
        int filled = from;
        for (FieldNode column : shape.node(item, field).children()) {
            filled = NumberRowsValue.put(column.value(), numbers, filled);
        }
        return filled;
    }

    private @Nullable Float keyFrames(SourceElement bone, Field field) {
        List<SourceElement> keys = shape.childrenOf(bone);
        float frames = 0;
        for (SourceElement key : keys) {
            Field keyField = fieldOf(key, field, keys);
            frames += keyField != null && shape.scalars().value(key, keyField) instanceof float[] numbers
                    ? numbers[0]
                    : Float.NaN;
        }
        return Float.isNaN(frames) ? null : frames;
    }

    private List<SourceElement> items(SourceElement element, Field list) {
        if (list.isAiprofFormat()) {
            return shape.withoutMisplaced(shape.childrenOf(element), list);
        }
        List<SourceElement> written = UnknownTagUnwrapper.opened(shape.childrenOf(element), list, problems::add);
        Field item = list.children().get(0);
        if (item.childMatching() == ChildMatching.ATTRIBUTES) {
            List<SourceElement> moves = new ArrayList<>();
            written.forEach(move -> addUnnested(move, moves));
            return moves;
        }
        boolean itemless = list.children().size() == 1
                && !written.isEmpty()
                && !written.get(0).name().equals(item.tag())
                && LooseTagGrouper.isItemless(written, item);
        if (itemless) {
            problems.missingFields().addWrapper(item.tag(), written.get(0));
        }
        return itemless ? List.of(LooseTagGrouper.wrap(item.tag(), written)) : written;
    }

    private void addUnnested(SourceElement move, List<SourceElement> moves) {
        moves.add(move);
        List<SourceElement> nested =
                move.children().stream().filter(child -> !child.isStrayText()).toList();
        if (!nested.isEmpty()) {
            problems.add(
                    ReadProblemKind.UNEXPECTED_ELEMENT,
                    move.startTag(),
                    "This move holds <" + nested.get(0).name() + ">.",
                    "OniSplit silently drops everything inside a move.",
                    "End the move with />, and put the next one after it.");
            nested.forEach(inner -> addUnnested(inner, moves));
        }
    }

    /** The item's intended field; reports a problem and returns null if that cannot be determined. */
    private @Nullable Field fieldOf(SourceElement item, Field list, List<SourceElement> items) {
        Field exact = list.child(item.name());
        if (exact != null) {
            return exact;
        }
        List<String> nearest = SpellingSuggester.allNearest(
                item.name(), list.children().stream().map(Field::tag).toList());
        Field only = list.children().get(0);
        boolean suitsOnly = list.children().size() == 1
                && !list.isAiprofFormat()
                && (only.shape() == ElementContentKind.SCALAR)
                        == item.children().isEmpty();
        if (nearest.size() != 1 && !suitsOnly) {
            problems.add(WrongTagMessages.unexpected(item, list));
            return null;
        }
        Field meant = suitsOnly ? only : Objects.requireNonNull(list.child(nearest.get(0)));
        if (list.isAiprofFormat()) {
            problems.add(WrongTagMessages.rejected(item, meant));
            return meant;
        }
        String tag = "<" + meant.tag() + ">";
        boolean nameIsIgnored = ANY_ITEM_NAME.contains(list.tag())
                || (list.capacity() == 1 && meant.tag().equalsIgnoreCase(item.name()));
        boolean anyNameWillDo = nameIsIgnored
                || (list.bytes() > 0
                        && list.isReadByPosition()
                        && items.stream().allMatch(other -> other.name().equals(item.name())));
        ReadProblem problem = anyNameWillDo
                ? ReadProblem.of(
                        ReadProblemKind.WORKS_BY_LUCK,
                        item.startTag(),
                        "<" + item.name() + "> is not OniSplit's name for these items.",
                        nameIsIgnored ? "It compiles all the same." : "It compiles only while they all have it.",
                        "Write " + tag + ".")
                : ReadProblem.of(
                        ReadProblemKind.MISSPELT_TAG,
                        item.startTag(),
                        "OniSplit needs " + tag + " in <" + list.tag() + ">, and rejects <" + item.name() + ">.",
                        "Write " + tag + ".");
        problems.add(problem.with(
                anyNameWillDo
                        ? ElementFixFactory.rename(item, meant.tag(), true)
                        : ElementFixFactory.rename(item, meant)));
        return meant;
    }
}

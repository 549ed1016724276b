package aiprof.model.shape;

import aiprof.model.field.Field;
import aiprof.model.field.Reading;
import aiprof.model.field.Shape;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.source.Spelling;
import aiprof.model.tree.Element;
import aiprof.model.tree.Node;
import aiprof.model.value.Series;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks an element that holds any number of items. */
final class ListCheck {
    private final ShapeCheck shape;
    private final Complaints complaints;

    ListCheck(ShapeCheck shape, Complaints complaints) {
        this.shape = shape;
        this.complaints = complaints;
    }

    Node list(Element element, Field list) {
        List<Element> items = items(element, list);
        if (items.isEmpty() && list.tag().equals("Emitters")) {
            EmptyElements.requireSelfClosing(element, complaints);
        }
        List<Node> nodes = new ArrayList<>(items.size());
        for (Element item : items) {
            Field field = fieldOf(item, list, items);
            if (field != null) {
                nodes.add(shape.node(item, field));
            }
        }
        Node node = Node.branch(list, element.place(), nodes);
        ItemCounts.check(element, items, node, complaints);
        return node;
    }

    /** An animation's rows, checked like any list but kept as one array. It is unknown if any row is. */
    Node series(Element element, Field series) {
        if (element.rows() != null) {
            return Node.leaf(series, element.place(), element.rows());
        }
        List<Element> items = items(element, series);
        float[] numbers = new float[items.size() * Series.width(series)];
        int filled = 0;
        for (Element item : items) {
            Field field = fieldOf(item, series, items);
            filled = field == null ? filled : append(item, field, numbers, filled);
        }
        Node node = Node.leaf(series, element.place(), filled == numbers.length ? numbers : null);
        ItemCounts.check(element, items, node, complaints);
        return node;
    }

    private int append(Element item, Field field, float[] numbers, int from) {
        if (field.shape() == Shape.SCALAR) {
            return Series.put(shape.scalars().value(item, field), numbers, from);
        }
        if (field.shape() == Shape.LIST) {
            return Series.put(keyFrames(item, field), numbers, from);
        }
        int filled = from;
        for (Node column : shape.node(item, field).children()) {
            filled = Series.put(column.value(), numbers, filled);
        }
        return filled;
    }

    private @Nullable Float keyFrames(Element bone, Field field) {
        List<Element> keys = shape.childrenOf(bone);
        float frames = 0;
        for (Element key : keys) {
            Field keyField = fieldOf(key, field, keys);
            frames += keyField != null && shape.scalars().value(key, keyField) instanceof float[] numbers
                    ? numbers[0]
                    : Float.NaN;
        }
        return Float.isNaN(frames) ? null : frames;
    }

    private List<Element> items(Element element, Field list) {
        List<Element> written = Wrappers.opened(shape.childrenOf(element), list, complaints::add);
        Field item = list.children().get(0);
        if (item.reading() == Reading.ATTRIBUTES) {
            List<Element> moves = new ArrayList<>();
            written.forEach(move -> addUnnested(move, moves));
            return moves;
        }
        boolean itemless = list.children().size() == 1
                && !written.isEmpty()
                && !written.get(0).name().equals(item.tag())
                && Regrouping.isItemless(written, item);
        if (itemless) {
            complaints.gaps().addWrapper(item.tag(), written.get(0));
        }
        return itemless ? List.of(Regrouping.wrap(item.tag(), written)) : written;
    }

    private void addUnnested(Element move, List<Element> moves) {
        moves.add(move);
        List<Element> nested =
                move.children().stream().filter(child -> !child.isStrayText()).toList();
        if (!nested.isEmpty()) {
            complaints.add(
                    ProblemKind.UNEXPECTED_ELEMENT,
                    move.place().tag(),
                    "This move holds <" + nested.get(0).name() + ">. OniSplit silently drops everything inside a move.",
                    "End the move with />, and put the next one after it.");
            nested.forEach(inner -> addUnnested(inner, moves));
        }
    }

    /** The item's intended field; reports a problem and returns null if that cannot be determined. */
    private @Nullable Field fieldOf(Element item, Field list, List<Element> items) {
        Field exact = list.child(item.name());
        if (exact != null) {
            return exact;
        }
        List<String> nearest = Spelling.allNearest(
                item.name(), list.children().stream().map(Field::tag).toList());
        Field only = list.children().get(0);
        boolean suitsOnly = list.children().size() == 1
                && (only.shape() == Shape.SCALAR) == item.children().isEmpty();
        if (nearest.size() != 1 && !suitsOnly) {
            complaints.add(Tags.unexpected(item, list));
            return null;
        }
        Field meant = suitsOnly ? only : Objects.requireNonNull(list.child(nearest.get(0)));
        String tag = "<" + meant.tag() + ">";
        boolean anyNameWillDo = list.bytes() > 0
                && list.isReadByPosition()
                && items.stream().allMatch(other -> other.name().equals(item.name()));
        Problem problem = anyNameWillDo
                ? Problem.of(
                        ProblemKind.WORKS_BY_LUCK,
                        item.place().tag(),
                        "<" + item.name()
                                + "> is not OniSplit's name for these items. It compiles only while they all have it.",
                        "Write " + tag + ".")
                : Problem.of(
                        ProblemKind.MISSPELT_TAG,
                        item.place().tag(),
                        "OniSplit needs " + tag + " in <" + list.tag() + ">, and rejects <" + item.name() + ">.",
                        "Write " + tag + ".");
        complaints.add(problem.with(Edits.rename(item, meant.tag())));
        return meant;
    }
}

package aiprof.model.shape;

import aiprof.model.field.Field;
import aiprof.model.field.ScalarType;
import aiprof.model.field.Shape;
import aiprof.model.scalar.Scalars;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.source.Words;
import aiprof.model.tree.Element;
import aiprof.model.tree.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Finds a group's out-of-order fields and reports how OniSplit reads them. */
final class Order {
    private static final int MOST_NAMED = 3;

    private Order() {}

    /**
     * One problem per run of reordered elements, keyed by the node of its first element.
     *
     * @param fields the field of each element
     * @param nodes the group's nodes, in the table's order
     */
    static Map<Node, Problem> problems(List<Element> elements, List<Field> fields, List<Node> nodes) {
        List<Field> table = nodes.stream().map(Node::field).toList();
        List<Field> wanted = table.stream().filter(fields::contains).toList();
        Map<Node, Problem> problems = new LinkedHashMap<>();
        for (int start = 0, end = 1; start < fields.size(); start = end++) {
            while (!wanted.subList(start, end).containsAll(fields.subList(start, end))) {
                end++;
            }
            if (end - start > 1) {
                Problem problem =
                        shuffled(elements.subList(start, end), fields.subList(start, end), wanted.subList(start, end));
                problems.put(nodes.get(table.indexOf(fields.get(start))), problem);
            }
        }
        return problems;
    }

    private static Problem shuffled(List<Element> written, List<Field> meant, List<Field> read) {
        List<Element> inOrder =
                read.stream().map(field -> written.get(meant.indexOf(field))).toList();
        List<Integer> displaced = IntStream.range(0, written.size())
                .filter(i -> !meant.get(i).equals(read.get(i)))
                .boxed()
                .toList();
        int last = written.size() - 1;
        boolean movedUp = meant.subList(1, last + 1).equals(read.subList(0, last));
        boolean movedDown = !movedUp && meant.subList(0, last).equals(read.subList(1, last + 1));
        int culprit = movedDown ? last : 0;
        String fault = tag(meant.get(0)) + " and the fields after it are out of order.";
        String help = "Put them in this order: "
                + String.join(", ", read.stream().map(Field::tag).toList()) + ".";
        if (displaced.size() == 2) {
            fault = tag(meant.get(0)) + " and " + tag(meant.get(last)) + " are swapped.";
            help = "Put " + tag(read.get(0)) + " first.";
        } else if (movedUp || movedDown) {
            fault = tag(meant.get(culprit)) + " is out of place.";
            help = movedUp
                    ? "Move it after " + tag(read.get(last - 1)) + "."
                    : "Move it before " + tag(read.get(1)) + ".";
        }
        boolean rejected = displaced.stream().anyMatch(i -> !isReadable(written.get(i), read.get(i)));
        List<String> changes = displaced.stream()
                .filter(i -> !content(written.get(i)).equals(content(inOrder.get(i))))
                .map(i -> change(written.get(i), meant.get(i), read.get(i)))
                .toList();
        String effect =
                " OniSplit reads by position, and silently stores " + Words.shortList(changes, "and", MOST_NAMED) + ".";
        boolean harmless = !rejected && changes.isEmpty();
        if (rejected) {
            effect = Problem.REJECTED;
        } else if (harmless) {
            effect = " OniSplit reads by position, so this works only while their values are equal.";
        }
        return Problem.of(
                        harmless ? ProblemKind.WORKS_BY_LUCK : ProblemKind.FIELD_ORDER,
                        written.get(culprit).place().tag(),
                        fault + effect,
                        help)
                .alsoAt(
                        written.get(last - culprit).place().tag(),
                        movedDown
                                ? "it belongs before this"
                                : "it belongs " + (displaced.size() == 2 ? "here" : "after this"))
                .with(Edits.reorder(written, inOrder));
    }

    private static boolean isReadable(Element element, Field field) {
        if (Tags.isReadByName(field)) {
            return false;
        }
        return field.shape() == Shape.SCALAR
                ? field.type() == ScalarType.AMOUNT
                        || (element.children().isEmpty()
                                && Scalars.parse(field, element.text()).isAccepted())
                : field.shape() != Shape.GROUP
                        || element.children().size() == field.children().size();
    }

    static String content(Element element) {
        return element.text().strip()
                + element.children().stream().map(Order::content).toList();
    }

    private static String change(Element element, Field meant, Field read) {
        return (element.children().isEmpty() ? Words.quote(element.text().strip()) : meant.tag() + "'s values") + " as "
                + read.tag();
    }

    private static String tag(Field field) {
        return "<" + field.tag() + ">";
    }
}

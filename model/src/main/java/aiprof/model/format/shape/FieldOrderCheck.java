package aiprof.model.format.shape;

import aiprof.model.field.ElementContentKind;
import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.SourceElement;
import aiprof.model.format.scalar.ScalarParser;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Finds a group's out-of-order fields and reports how OniSplit reads them. */
final class FieldOrderCheck {
    private static final int MOST_NAMED = 3;

    private FieldOrderCheck() {}

    /**
     * One problem per run of reordered elements, keyed by the node of its first element.
     *
     * @param fields the field of each element
     * @param nodes the group's nodes, in the table's order
     */
    static Map<FieldNode, ReadProblem> problems(
            List<SourceElement> elements, List<Field> fields, List<FieldNode> nodes) {
        List<Field> table = nodes.stream().map(FieldNode::field).toList();
        List<Field> wanted = table.stream().filter(fields::contains).toList();
        Map<FieldNode, ReadProblem> problems = new LinkedHashMap<>();
        for (int start = 0, end = 1; start < fields.size(); start = end++) {
            while (!wanted.subList(start, end).containsAll(fields.subList(start, end))) {
                end++;
            }
            if (end - start > 1) {
                ReadProblem problem =
                        shuffled(elements.subList(start, end), fields.subList(start, end), wanted.subList(start, end));
                problems.put(nodes.get(table.indexOf(fields.get(start))), problem);
            }
        }
        return problems;
    }

    private static ReadProblem shuffled(List<SourceElement> written, List<Field> meant, List<Field> read) {
        List<SourceElement> inOrder =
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
        String effect = "OniSplit reads by position, and silently stores "
                + EnglishWords.shortList(changes, "and", MOST_NAMED) + ".";
        boolean harmless = !rejected && changes.isEmpty();
        if (rejected) {
            effect = ReadProblem.REJECTED;
        } else if (harmless) {
            effect = "OniSplit reads by position, so this works only while their values are equal.";
        }
        return ReadProblem.of(
                        harmless ? ReadProblemKind.WORKS_BY_LUCK : ReadProblemKind.FIELD_ORDER,
                        written.get(culprit).startTag(),
                        fault,
                        effect,
                        help)
                .alsoAt(
                        written.get(last - culprit).startTag(),
                        movedDown
                                ? "it belongs before this"
                                : "it belongs " + (displaced.size() == 2 ? "here" : "after this"))
                .with(ElementFixFactory.reorder(written, inOrder));
    }

    private static boolean isReadable(SourceElement element, Field field) {
        if (WrongTagMessages.isReadByName(field)) {
            return false;
        }
        return field.shape() == ElementContentKind.SCALAR
                ? field.type().isAmount()
                        || (element.children().isEmpty()
                                && !ScalarParser.parse(field, element.text()).isRejected())
                : field.shape() != ElementContentKind.GROUP
                        || element.children().size() == field.children().size();
    }

    static String content(SourceElement element) {
        return element.text().strip()
                + element.attributes().stream()
                        .map(SourceElement.Attribute::value)
                        .toList()
                + element.children().stream().map(FieldOrderCheck::content).toList();
    }

    private static String change(SourceElement element, Field meant, Field read) {
        return (element.children().isEmpty() ? EnglishWords.quote(element.text().strip()) : meant.tag() + "'s values")
                + " as " + read.tag();
    }

    private static String tag(Field field) {
        return "<" + field.tag() + ">";
    }
}

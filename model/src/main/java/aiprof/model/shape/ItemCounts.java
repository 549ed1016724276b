package aiprof.model.shape;

import aiprof.model.field.Field;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.source.Words;
import aiprof.model.tree.Element;
import aiprof.model.tree.Node;
import java.util.List;

/** Checks that a fixed array has the items that it stores. */
final class ItemCounts {
    private ItemCounts() {}

    static void check(Element element, List<Element> items, Node node, Complaints complaints) {
        Field list = node.field();
        if (list.capacity() == 0 || items.size() == list.capacity()) {
            return;
        }
        String count = "<" + list.tag() + "> has " + Words.count(items.size(), "item") + ", but the game stores "
                + list.capacity() + ".";
        if (items.size() > list.capacity()) {
            complaints.add(
                    ProblemKind.ITEM_COUNT,
                    surplus(items, list.capacity()).place().tag(),
                    count + Problem.REJECTED,
                    "Delete " + (items.size() - list.capacity()) + ".");
        } else if (list.inUse().isEmpty()) {
            String effect = !list.isReadByPosition()
                    ? Problem.REJECTED
                    : " OniSplit silently fills the rest with zeros, and items after a deleted one move up.";
            complaints.addUnlessFragment(Problem.of(
                    ProblemKind.ITEM_COUNT,
                    element.place().endTag(),
                    count + effect,
                    "Add " + (list.capacity() - items.size()) + "."));
        }
    }

    /** An array with a count of its items in use may leave out the rest. */
    static void checkInUse(Node root, Complaints complaints) {
        for (Node list : root.children()) {
            String counter = list.field().inUse();
            if (!counter.isEmpty()
                    && root.child(counter).value() instanceof Long used
                    && used > list.field().capacity()) {
                String message = counter + " is " + used + ", but the game stores only "
                        + list.field().capacity()
                        + ". OniSplit does not check it, and the rest would come from other memory.";
                complaints.addAbout(
                        root.child(counter),
                        Problem.of(
                                ProblemKind.ITEM_COUNT,
                                root.child(counter).origin(),
                                message,
                                "Write the number of items that are in use."));
            } else if (!counter.isEmpty()
                    && list.isPresent()
                    && root.child(counter).value() instanceof Long used
                    && used > list.children().size()
                    && list.children().size() < list.field().capacity()) {
                int mark = complaints.mark();
                String message =
                        counter + " is " + used + ", but <" + list.field().tag() + "> has "
                                + Words.count(list.children().size(), "item")
                                + ". OniSplit silently fills the rest with zeros.";
                complaints.addUnlessFragment(Problem.of(
                        ProblemKind.ITEM_COUNT,
                        list.origin(),
                        message,
                        "Add the missing items, or lower " + counter + "."));
                complaints.claim(mark, list);
            }
        }
    }

    /** An item that repeats the one before it was probably pasted twice. Of a run of equal items, the last is the extra one. */
    private static Element surplus(List<Element> items, int capacity) {
        List<String> contents = items.stream().map(Order::content).toList();
        for (int i = 1; i < items.size(); i++) {
            boolean endsRun = i == items.size() - 1 || !contents.get(i).equals(contents.get(i + 1));
            if (endsRun && contents.get(i).equals(contents.get(i - 1))) {
                return items.get(i);
            }
        }
        return items.get(capacity);
    }
}

package aiprof.model.format.shape;

import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.SourceElement;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import java.util.List;

/** Checks that a fixed array has the items that it stores. */
final class ItemCountCheck {
    private ItemCountCheck() {}

    static void check(
            SourceElement element, List<SourceElement> items, FieldNode node, ShapeProblemCollector problems) {
        Field list = node.field();
        if (list.capacity() == 0 || items.size() == list.capacity()) {
            return;
        }
        String count = "<" + list.tag() + "> has " + EnglishWords.count(items.size(), "item")
                + (list.isAiprofFormat() ? ", but holds at most " : ", but the game stores ") + list.capacity() + ".";
        if (items.size() > list.capacity()) {
            problems.add(
                    ReadProblemKind.ITEM_COUNT,
                    surplus(items, list.capacity()).startTag(),
                    count,
                    ReadProblem.REJECTED,
                    "Delete " + (items.size() - list.capacity()) + ".");
        } else if (list.inUse().isEmpty() && !list.isAiprofFormat()) {
            String effect = !list.isReadByPosition()
                    ? ReadProblem.REJECTED
                    : "OniSplit silently fills the rest with zeros, and items after a deleted one move up.";
            problems.addUnlessFragment(ReadProblem.of(
                    ReadProblemKind.ITEM_COUNT,
                    element.elementPosition().endTag(),
                    count,
                    effect,
                    "Add " + (list.capacity() - items.size()) + "."));
        }
    }

    /** An array with a count of its items in use may leave out the rest. */
    static void checkInUse(FieldNode root, ShapeProblemCollector problems) {
        for (FieldNode list : root.children()) {
            String counter = list.field().inUse();
            if (!counter.isEmpty() && root.child(counter).value() instanceof Long used) {
                checkInUse(list, root.child(counter), used, problems);
            }
        }
    }

    private static void checkInUse(FieldNode list, FieldNode counter, long used, ShapeProblemCollector problems) {
        Field field = list.field();
        int written = list.children().size();
        String count = field.inUse() + " is " + used + ", but ";
        if (used > field.capacity()) {
            ReadProblem problem = ReadProblem.of(
                    ReadProblemKind.ITEM_COUNT,
                    counter.sourceRange(),
                    count + "the game stores only " + field.capacity() + ".",
                    "OniSplit does not check it, and the rest would come from other memory.",
                    "Write the number of items that are in use.");
            problems.addAbout(counter, problem);
        } else if (list.isPresent() && used > written) {
            ReadProblem problem = ReadProblem.of(
                    ReadProblemKind.ITEM_COUNT,
                    list.sourceRange(),
                    count + "<" + field.tag() + "> has " + EnglishWords.count(written, "item") + ".",
                    "OniSplit silently fills the rest with zeros.",
                    "Add the missing items, or lower " + field.inUse() + ".");
            problems.addAboutUnlessFragment(list, problem);
        }
    }

    /** An item that repeats the one before it was probably pasted twice. Of a run of equal items, the last is the extra one. */
    private static SourceElement surplus(List<SourceElement> items, int capacity) {
        List<String> contents = items.stream().map(FieldOrderCheck::content).toList();
        for (int i = 1; i < items.size(); i++) {
            boolean endsRun = i == items.size() - 1 || !contents.get(i).equals(contents.get(i + 1));
            if (endsRun && contents.get(i).equals(contents.get(i - 1))) {
                return items.get(i);
            }
        }
        return items.get(capacity);
    }
}

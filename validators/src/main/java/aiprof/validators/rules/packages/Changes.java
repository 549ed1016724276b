package aiprof.validators.rules.packages;

import aiprof.model.diff.Change;
import aiprof.model.field.Field;
import aiprof.model.field.Shape;
import aiprof.model.source.Origin;
import aiprof.model.source.Words;
import aiprof.model.tree.Located;
import aiprof.model.tree.Node;
import aiprof.model.tree.Place;
import aiprof.model.workspace.Entry;
import java.util.List;

/** Describes and locates changes for use in findings. */
final class Changes {
    private static final int MOST_NAMED = 6;

    private Changes() {}

    /** Each changed field with its new value and its old one, and each thing added or removed. */
    static String list(List<Change> changes) {
        return Words.shortList(changes.stream().map(Changes::describe).toList(), "and", MOST_NAMED);
    }

    /** The location of the first change that is not a removal, or else of the whole new file. */
    static Located first(List<Change> changes, Entry after) {
        return changes.stream()
                .filter(change -> !(change instanceof Change.Removed))
                .findFirst()
                .<Located>map(change -> change::node)
                .orElseGet(() -> wholeFile(after));
    }

    /** A file's outermost element below the root. */
    static Located wholeFile(Entry entry) {
        Origin origin = entry.document().roots().stream()
                .flatMap(root -> root.children().stream())
                .findFirst()
                .map(element -> element.place().tag())
                .orElse(Origin.startOf(entry.resource().file()));
        Node node = Node.branch(Field.list("Oni", List.of()).build(), new Place.Derived(origin), List.of())
                .rootOf(entry.name());
        return () -> node;
    }

    private static String describe(Change change) {
        if (change instanceof Change.Changed changed && changed.node().field().shape() == Shape.SCALAR) {
            return change.address() + " " + shown(changed.node()) + " (not " + shown(changed.before()) + ")";
        }
        if (change instanceof Change.Changed) {
            return change.address();
        }
        return (change instanceof Change.Added ? "the new " : "the removal of ") + change.address();
    }

    private static String shown(Node value) {
        return value.text().matches("[\\w.+-]{1,40}") ? value.text() : Words.quote(value.text());
    }
}

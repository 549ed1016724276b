package aiprof.validators.rules.packages;

import aiprof.model.authoring.diff.FieldChange;
import aiprof.model.field.ElementContentKind;
import aiprof.model.field.ElementPosition;
import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.Located;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.WorkspaceEntry;
import java.util.List;

/** Describes and locates changes for use in findings. */
final class ChangeDescriber {
    private static final int MOST_NAMED = 6;

    private ChangeDescriber() {}

    /** Each changed field with its new value and its old one, and each thing added or removed. */
    static String list(List<FieldChange> changes) {
        return EnglishWords.shortList(
                changes.stream().map(ChangeDescriber::describe).toList(), "and", MOST_NAMED);
    }

    /** The location of the first change that is not a removal, or else of the whole new file. */
    static Located first(List<FieldChange> changes, WorkspaceEntry after) {
        return changes.stream()
                .filter(change -> !(change instanceof FieldChange.Removed))
                .findFirst()
                .<Located>map(change -> change::node)
                .orElseGet(() -> wholeFile(after));
    }

    /** A file's outermost element below the root. */
    static Located wholeFile(WorkspaceEntry entry) {
        SourceRange range = entry.document().roots().stream()
                .flatMap(root -> root.children().stream())
                .findFirst()
                .map(element -> element.elementPosition().tag())
                .orElse(SourceRange.startOf(entry.resource().file()));
        FieldNode node = FieldNode.branch(
                        Field.list("Oni", List.of()).build(), new ElementPosition.Derived(range), List.of())
                .rootOf(entry.name());
        return () -> node;
    }

    private static String describe(FieldChange change) {
        if (change instanceof FieldChange.Changed changed
                && changed.node().field().shape() == ElementContentKind.SCALAR) {
            return change.address() + " " + shown(changed.node()) + " (not " + shown(changed.before()) + ")";
        }
        if (change instanceof FieldChange.Changed) {
            return change.address();
        }
        return (change instanceof FieldChange.Added ? "the new " : "the removal of ") + change.address();
    }

    private static String shown(FieldNode value) {
        return value.text().matches("[\\w.+-]{1,40}") ? value.text() : EnglishWords.quote(value.text());
    }
}

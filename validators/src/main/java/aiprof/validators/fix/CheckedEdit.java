package aiprof.validators.fix;

import aiprof.model.authoring.ValueTextEdits;
import aiprof.model.field.FieldNode;
import aiprof.model.source.AtomicFile;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SourceFile;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.validators.finding.Finding;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * An edit that sets values in one XML file and leaves the rest of its text unchanged.
 *
 * @param newErrors the errors that the mod would have after it, and has not now
 */
public record CheckedEdit(Path location, SourceFile file, String newText, List<Finding> newErrors) {
    /** Prepares and checks an edit. The map gives the new value for each of the entry's nodes to change. */
    public static CheckedEdit of(Workspace workspace, WorkspaceEntry entry, Map<FieldNode, Object> values) {
        if (!isEditable(entry)) {
            throw new UsageException(
                    EnglishWords.quote(entry.input().path())
                            + " is not an XML file of the mod, so it cannot be edited. Export it with aiprof show --format xml, and edit that.");
        }
        SourceFile file = entry.resource().file();
        String newText = ValueTextEdits.apply(file, values);
        return new CheckedEdit(
                Objects.requireNonNull(entry.input().location()),
                file,
                newText,
                new IntroducedErrors(workspace).withTexts(Map.of(entry, newText)));
    }

    /** Whether the entry is an XML file of the mod, on disk, that no patch changes. */
    public static boolean isEditable(WorkspaceEntry entry) {
        return entry.input().location() != null
                && !entry.isBase()
                && !entry.isPatched()
                && entry.resource().file().hasText();
    }

    public void write() {
        if (!newText.equals(file.text())) {
            AtomicFile.replace(location, file, newText);
        }
    }
}

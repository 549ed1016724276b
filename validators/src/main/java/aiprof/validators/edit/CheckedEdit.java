package aiprof.validators.edit;

import aiprof.model.authoring.ValueEdits;
import aiprof.model.input.InputFile;
import aiprof.model.source.AtomicFile;
import aiprof.model.source.SourceFile;
import aiprof.model.source.UsageException;
import aiprof.model.source.Words;
import aiprof.model.tree.Node;
import aiprof.model.workspace.Entry;
import aiprof.model.workspace.Workspace;
import aiprof.validators.Validator;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Severity;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * New values for one XML file, as a change of just their characters.
 *
 * @param newErrors the errors that the mod would have after it, and has not now
 */
public record CheckedEdit(Path location, SourceFile file, String newText, List<Finding> newErrors) {
    /** The nodes are the entry's own, each with the value that it should get. */
    public static CheckedEdit of(Workspace workspace, Entry entry, Map<Node, Object> values) {
        SourceFile file = entry.resource().file();
        Path location = entry.input().location();
        if (location == null || entry.isBase() || entry.isPatched() || !file.hasText()) {
            throw new UsageException(
                    Words.quote(entry.input().path())
                            + " is not an XML file of the mod, so it cannot be edited. Export it with aiprof show --format xml, and edit that.");
        }
        String newText = ValueEdits.apply(file, values);
        Entry edited = Entry.of(InputFile.unsaved(entry.input().path(), location, true, newText), false)
                .get(0);
        Workspace after = new Workspace(
                workspace.sources().stream()
                        .map(source -> source.equals(entry) ? edited : source)
                        .toList(),
                workspace.baseEntries());
        List<String> known = new ArrayList<>(
                errors(workspace).stream().map(CheckedEdit::identity).toList());
        List<Finding> newErrors = new ArrayList<>();
        for (Finding error : errors(after)) {
            if (!known.remove(identity(error))) {
                newErrors.add(error);
            }
        }
        return new CheckedEdit(location, file, newText, newErrors);
    }

    public void write() {
        if (!newText.equals(file.text())) {
            AtomicFile.replace(location, file, newText);
        }
    }

    private static List<Finding> errors(Workspace workspace) {
        return Validator.check(workspace).findings().stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .toList();
    }

    /** Without the names of profiles and items, since the edit may be to one of those. */
    private static String identity(Finding finding) {
        return finding.rule() + " " + finding.origin().file().path() + " "
                + finding.field().replaceAll("\\[.*?]", "");
    }
}

package aiprof.validators.fix;

import aiprof.model.authoring.FileEdit;
import aiprof.model.field.Profile;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.model.workspace.input.InputFile;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Severity;
import aiprof.validators.runner.Validator;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Finds the errors that edits would introduce in a mod. It caches results, so further checks are cheap. */
public final class IntroducedErrors {
    private final Workspace workspace;
    private final Validator validator = new Validator(rule -> true, rule -> false);
    private final List<Finding> known;

    public IntroducedErrors(Workspace workspace) {
        this.workspace = workspace;
        this.known = validator.report(workspace).findings();
    }

    /** The new errors in a single profile, which may be an in-memory copy. */
    public static List<Finding> inProfile(Profile before, Profile after, ReferenceScope scope) {
        return added(Validator.checkProfiles(Map.of(before, scope)), Validator.checkProfiles(Map.of(after, scope)));
    }

    /** The new errors in the whole mod, if these edits were made in place. */
    public List<Finding> after(List<FileEdit> edits) {
        Map<WorkspaceEntry, String> texts =
                edits.stream().collect(Collectors.toMap(FileEdit::entry, FileEdit::newText));
        Workspace after = new Workspace(
                workspace.sources().stream()
                        .map(source -> texts.containsKey(source) ? reread(source, texts.get(source)) : source)
                        .toList(),
                workspace.baseEntries());
        return added(known, validator.report(after).findings());
    }

    private static WorkspaceEntry reread(WorkspaceEntry entry, String text) {
        InputFile input = entry.input();
        return WorkspaceEntry.of(
                        InputFile.unsaved(input.path(), Objects.requireNonNull(input.location()), true, text), false)
                .get(0);
    }

    private static List<Finding> added(List<Finding> before, List<Finding> after) {
        List<String> known = new ArrayList<>(
                errors(before).stream().map(IntroducedErrors::identity).toList());
        List<Finding> added = new ArrayList<>();
        for (Finding error : errors(after)) {
            if (!known.remove(identity(error))) {
                added.add(error);
            }
        }
        return added;
    }

    private static List<Finding> errors(List<Finding> findings) {
        return findings.stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .toList();
    }

    /** A finding's comparison key. It omits profile and item names, since the edit may change them. */
    private static String identity(Finding finding) {
        return finding.rule() + " " + finding.origin().file().path() + " "
                + finding.field().replaceAll("\\[.*?]", "");
    }
}

package aiprof.model.authoring.diff;

import aiprof.model.format.script.Script;
import aiprof.model.format.script.ScriptSyntaxError;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.model.workspace.input.FileType;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How one resource differs between two versions of a mod. An added resource has no old version, and a removed one has
 * no new version.
 *
 * @param unmodelled the sections that differ, but whose fields aiprof does not know
 * @param definitions what differs in a script
 */
public record ResourceDiff(
        Optional<WorkspaceEntry> before,
        Optional<WorkspaceEntry> after,
        List<FieldChange> changes,
        List<String> unmodelled,
        List<ScriptDefinitionChange> definitions) {
    static ResourceDiff of(Optional<WorkspaceEntry> before, Optional<WorkspaceEntry> after) {
        if (before.isEmpty() || after.isEmpty()) {
            return new ResourceDiff(before, after, List.of(), List.of(), List.of());
        }
        if (after.get().isScript()) {
            Script old = before.get().script();
            Script now = after.get().script();
            List<String> syntax = messagesOf(old).equals(messagesOf(now)) ? List.of() : List.of("syntax mistakes");
            return new ResourceDiff(before, after, List.of(), syntax, ScriptDefinitionChange.between(old, now));
        }
        boolean whole = Stream.of(before.get(), after.get())
                .allMatch(entry -> entry.resource().status() == Resource.Status.READ
                        && !(entry.isBase() && entry.input().type() == FileType.OTHER));
        boolean keysDiffer = whole
                && after.get().resource().first(ProfileKind.TRAM).isPresent()
                && !haveOneText(before.get(), after.get())
                && RotationKeyComparer.differ(
                        before.get().document(), after.get().document());
        List<String> unmodelled = keysDiffer ? List.of(RotationKeyComparer.SECTION) : List.of();
        return new ResourceDiff(
                before,
                after,
                FieldTreeDiffer.of(before.get().resource(), after.get().resource()),
                unmodelled,
                List.of());
    }

    private static List<String> messagesOf(Script script) {
        return script.mistakes().stream().map(ScriptSyntaxError::message).toList();
    }

    /** The new version, or the old one of a resource that was removed. */
    public WorkspaceEntry entry() {
        return after.or(() -> before).orElseThrow();
    }

    /** Whether both versions have it. */
    public boolean isEdit() {
        return before.isPresent() && after.isPresent();
    }

    /** The patch for an edit, or why there can be none. */
    public PatchWriter.Result patch(boolean namingTarget) {
        WorkspaceEntry old = before.orElseThrow();
        if (old.isScript()) {
            return PatchWriter.Result.impossible("no patch can change a script");
        }
        if (!unmodelled.isEmpty()) {
            return PatchWriter.Result.impossible(
                    "aiprof cannot write a patch for its " + EnglishWords.list(unmodelled, "and"));
        }
        return namingTarget
                ? PatchWriter.namingTarget(old.resource(), entry().resource())
                : PatchWriter.between(old.resource(), entry().resource());
    }

    boolean isEmpty() {
        return isEdit() && changes.isEmpty() && unmodelled.isEmpty() && definitions.isEmpty();
    }

    private static boolean haveOneText(WorkspaceEntry before, WorkspaceEntry after) {
        return !before.isPatched()
                && !after.isPatched()
                && before.resource().file().hasText()
                && before.resource()
                        .file()
                        .text()
                        .equals(after.resource().file().text());
    }
}

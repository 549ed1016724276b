package aiprof.model.authoring;

import aiprof.model.authoring.diff.PatchWriter;
import aiprof.model.field.FieldNode;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.source.AtomicFile;
import aiprof.model.source.SourceFile;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** New values for some fields of one file. They are written into its text, or else expressed as a patch. */
public record FileEdit(Workspace workspace, WorkspaceEntry entry, Map<FieldNode, Object> values) {
    /** What became of an edit: the file that was or would be written, or the patch to save at that path. */
    public record Delivery(String path, boolean written, String message, Optional<String> patch) {}

    /** Whether the file is an XML file of the mod, on disk, that no patch changes. */
    public boolean isInPlace() {
        return entry.input().location() != null
                && !entry.isBase()
                && !entry.isPatched()
                && entry.resource().file().hasText();
    }

    public String newText() {
        return ValueTextEdits.apply(entry.resource().file(), values);
    }

    public void write() {
        SourceFile file = entry.resource().file();
        String text = newText();
        if (!text.equals(file.text())) {
            AtomicFile.replace(Objects.requireNonNull(entry.input().location()), file, text);
        }
    }

    /** Writes the file if asked to and if it can be edited in place, and says what is left for the user to do. */
    public Delivery deliver(boolean write) {
        if (!isInPlace()) {
            return asPatch();
        }
        if (write) {
            write();
        }
        String path = entry.input().path();
        return new Delivery(
                path,
                write,
                write ? "Wrote " + path + "." : "Add --write to make the edit in " + path + ".",
                Optional.empty());
    }

    private Delivery asPatch() {
        Resource before = entry.resource();
        List<ResourceInstance> instances = before.instances().stream()
                .map(instance -> new ResourceInstance(
                        instance.kind(),
                        instance.id(),
                        instance.node()
                                .replacing(node -> values.containsKey(node) ? node.withValue(values.get(node)) : null)))
                .toList();
        PatchWriter.Result patch = PatchWriter.between(
                before, new Resource(before.name(), before.file(), before.status(), instances, List.of()));
        String path = PatchWriter.pathInPackage(entry.name(), Integer.toString(Math.max(0, entry.level())));
        String home = entry.isBase()
                ? "is the base game's"
                : entry.isPatched() ? "is changed by a patch" : "is in a binary file or an archive";
        String advice = patch.obstacle()
                .map(obstacle -> "No patch can do it either: " + obstacle + ".")
                .orElse(
                        entry.isPatched()
                                ? "Add these commands to the end of "
                                        + entry.input().path() + ":"
                                : "Save this patch in your package as " + path + ":");
        return new Delivery(
                entry.isPatched() ? entry.input().path() : path,
                false,
                entry.name() + " " + home + ", so tune does not write to it. " + advice,
                patch.obstacle().isPresent()
                        ? Optional.empty()
                        : Optional.of(entry.isPatched() ? patch.directives() : patch.text()));
    }
}

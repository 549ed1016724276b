package aiprof.model.authoring;

import aiprof.model.authoring.diff.PatchWriter;
import aiprof.model.field.FieldNode;
import aiprof.model.format.xml.XmlExporter;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.source.AtomicFile;
import aiprof.model.source.SourceFile;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.model.workspace.input.FileType;
import java.nio.charset.StandardCharsets;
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
        return ValueTextReplacer.apply(entry.resource().file(), values);
    }

    public void write() {
        SourceFile file = entry.resource().file();
        String text = newText();
        if (!text.equals(file.text())) {
            workspace.requireOnlyCopy(entry, List.of());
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

    /** The text of a new file that holds this one's content with the new values; empty if aiprof cannot export all of it. */
    Optional<String> copy() {
        Resource original = entry.resource();
        if (entry.input().type() == FileType.XML
                && !entry.isPatched()
                && original.problems().isEmpty()
                && original.file().charset().equals(StandardCharsets.UTF_8)) {
            return Optional.of(XmlExporter.BYTE_ORDER_MARK + newText());
        }
        return entry.input().type() != FileType.OTHER && XmlExporter.canExport(original.instances())
                ? Optional.of(XmlExporter.BYTE_ORDER_MARK + XmlExporter.document(editedInstances()))
                : Optional.empty();
    }

    PatchWriter.Result patch() {
        Resource before = entry.resource();
        return PatchWriter.between(
                before, new Resource(before.name(), before.file(), before.status(), editedInstances(), List.of()));
    }

    private List<ResourceInstance> editedInstances() {
        return entry.resource().instances().stream()
                .map(instance -> new ResourceInstance(
                        instance.kind(), instance.id(), ListChange.applied(instance.node(), values)))
                .toList();
    }

    private Delivery asPatch() {
        PatchWriter.Result patch = patch();
        String path = PatchWriter.pathInPackage(entry.name(), Integer.toString(entry.installedLevel()));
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

package aiprof.cli.lsp;

import aiprof.model.source.SourceFile;
import aiprof.model.source.TextEdit;
import aiprof.model.workspace.input.InputFile;
import aiprof.validators.finding.Finding;
import aiprof.validators.policy.Project;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.services.LanguageClient;

/** The editor's open folders and documents, and the diagnostics sent to it. Only the server's worker thread uses it. */
final class EditorSession {
    private final Function<List<Path>, Project> opener;
    private final Map<Path, EditorFolder> folders = new LinkedHashMap<>();
    private final Map<Path, EditorFolder> loneFiles = new HashMap<>();
    private final Map<Path, Buffer> buffers = new HashMap<>();
    private final Set<Path> edited = new HashSet<>();
    private final Set<String> complaints = new HashSet<>();
    private Map<Path, List<Finding>> published = Map.of();

    /**
     * An open document's text. If it has no unsaved edits, the file is read from disk so that encoding errors are
     * found.
     */
    private record Buffer(String uri, int version, String text, boolean saved) {}

    EditorSession(Function<List<Path>, Project> opener) {
        this.opener = opener;
    }

    void addFolder(Path folder) {
        folders.put(folder, new EditorFolder(folder, opener));
        loneFiles.keySet().removeIf(file -> file.startsWith(folder));
    }

    void removeFolder(Path folder) {
        folders.remove(folder);
        buffers.keySet().forEach(file -> rootOf(file).bufferChanged());
    }

    /** Opens a document. An {@code aiprof.toml} nearer to it than any open folder starts a separate project. */
    void open(String uri, int version, String text) {
        LspPositionConverter.pathOf(uri).ifPresent(file -> {
            Project.folderAround(file)
                    .filter(home -> folders.keySet().stream()
                            .noneMatch(folder -> file.startsWith(folder) && folder.startsWith(home)))
                    .ifPresent(this::addFolder);
            put(file, new Buffer(uri, version, withoutMark(text), isSaved(file, withoutMark(text))));
        });
    }

    /** With no range, the text is the whole document. */
    void edit(String uri, int version, Optional<Range> range, String text) {
        LspPositionConverter.pathOf(uri).ifPresent(file -> {
            Buffer buffer = buffers.get(file);
            SourceFile old = SourceFile.ofText(uri, buffer == null ? "" : buffer.text());
            String whole = range.map(part -> TextEdit.apply(
                            old.text(),
                            List.of(new TextEdit(
                                    LspPositionConverter.offset(old, part.getStart()),
                                    LspPositionConverter.offset(old, part.getEnd()),
                                    text))))
                    .orElse(withoutMark(text));
            put(file, new Buffer(uri, version, whole, false));
        });
    }

    void close(String uri) {
        LspPositionConverter.pathOf(uri).ifPresent(file -> {
            buffers.remove(file);
            loneFiles.remove(file);
            diskChanged(file);
        });
    }

    void diskChanged(Path file) {
        buffers.computeIfPresent(
                file,
                (unused, buffer) ->
                        new Buffer(buffer.uri(), buffer.version(), buffer.text(), isSaved(file, buffer.text())));
        roots().forEach(editorFolder -> editorFolder.diskChanged(file));
    }

    Optional<OpenDocument> document(String uri) {
        return LspPositionConverter.pathOf(uri)
                .flatMap(file -> Optional.ofNullable(buffers.get(file))
                        .flatMap(buffer -> rootOf(file).document(uri, file, buffer.text())));
    }

    /** Validates the changes, and publishes diagnostics for each file that was edited or whose findings changed. */
    void publish(LanguageClient client) {
        Map<Path, String> unsaved = new HashMap<>();
        buffers.entrySet().stream()
                .filter(open -> !open.getValue().saved())
                .forEach(open -> unsaved.put(open.getKey(), open.getValue().text()));
        Map<Path, List<Finding>> current = new HashMap<>();
        for (EditorFolder editorFolder : roots()) {
            editorFolder.refresh(unsaved);
            editorFolder
                    .complaint()
                    .filter(complaints::add)
                    .ifPresent(complaint ->
                            client.showMessage(new MessageParams(MessageType.Error, "aiprof: " + complaint)));
            editorFolder.findings().forEach((file, findings) -> {
                if (rootOf(file).equals(editorFolder)) {
                    current.put(file, findings);
                }
            });
        }
        complaints.retainAll(
                roots().stream().flatMap(root -> root.complaint().stream()).toList());
        Set<Path> files = new LinkedHashSet<>(edited);
        files.addAll(published.keySet());
        files.addAll(current.keySet());
        for (Path file : files) {
            List<Finding> findings = current.getOrDefault(file, List.of());
            if (edited.contains(file) || !findings.equals(published.getOrDefault(file, List.of()))) {
                client.publishDiagnostics(diagnostics(file, findings));
            }
        }
        edited.clear();
        published = current;
    }

    private PublishDiagnosticsParams diagnostics(Path file, List<Finding> findings) {
        Buffer buffer = buffers.get(file);
        PublishDiagnosticsParams message = new PublishDiagnosticsParams(
                buffer == null ? file.toUri().toString() : buffer.uri(),
                findings.stream().map(LspDiagnosticConverter::of).toList());
        message.setVersion(buffer == null ? null : buffer.version());
        return message;
    }

    private List<EditorFolder> roots() {
        return Stream.concat(folders.values().stream(), loneFiles.values().stream())
                .toList();
    }

    private EditorFolder rootOf(Path file) {
        return folders.values().stream()
                .filter(folder -> file.startsWith(folder.path()))
                .max(Comparator.comparingInt(folder -> folder.path().getNameCount()))
                .orElseGet(() -> loneFiles.computeIfAbsent(file, lone -> new EditorFolder(lone, opener)));
    }

    private void put(Path file, Buffer buffer) {
        buffers.put(file, buffer);
        edited.add(file);
        rootOf(file).bufferChanged();
    }

    private static boolean isSaved(Path file, String text) {
        try {
            return withoutMark(new String(
                            InputFile.onDisk(file.toString(), file, true)
                                    .content()
                                    .read(),
                            StandardCharsets.UTF_8))
                    .equals(text);
        } catch (IOException notOnDisk) {
            return false;
        }
    }

    private static String withoutMark(String text) {
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }
}

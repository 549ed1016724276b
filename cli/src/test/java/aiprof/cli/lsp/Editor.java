package aiprof.cli.lsp;

import aiprof.cli.command.LspCommand;
import aiprof.cli.report.Terminal;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import picocli.CommandLine;

/** A client that talks to the server through pipes, as an editor does. */
public final class Editor implements LanguageClient {
    final LanguageServer server;
    final List<String> messages = Collections.synchronizedList(new ArrayList<>());

    private final Map<String, List<Diagnostic>> diagnostics = new ConcurrentHashMap<>();
    private final Map<Path, String> texts = new HashMap<>();
    private final Pipe toServer = Pipe.open();
    private final CompletableFuture<Integer> exit;
    private final Pipe toClient = Pipe.open();
    private final Future<Void> listening;
    private int version;

    Editor(List<Path> folders) throws IOException {
        this(folders, Map.of());
    }

    public Editor(List<Path> folders, Map<String, String> environment, String... arguments) throws IOException {
        LspCommand command = CommandLine.populateCommand(
                new LspCommand(new Terminal(
                        new PrintWriter(new StringWriter()), new PrintWriter(new StringWriter()), false, environment)),
                arguments);
        exit = CompletableFuture.supplyAsync(
                () -> command.serve(
                        Channels.newInputStream(toServer.source()), Channels.newOutputStream(toClient.sink())),
                task -> new Thread(task).start());
        Launcher<LanguageServer> launcher = LSPLauncher.createClientLauncher(
                this, Channels.newInputStream(toClient.source()), Channels.newOutputStream(toServer.sink()));
        listening = launcher.startListening();
        server = launcher.getRemoteProxy();
        InitializeParams params = new InitializeParams();
        params.setCapabilities(new ClientCapabilities());
        params.setWorkspaceFolders(folders.stream()
                .map(folder -> new WorkspaceFolder(folder.toUri().toString(), "mod"))
                .toList());
        server.initialize(params).join();
        server.initialized(new InitializedParams());
    }

    static TextDocumentIdentifier id(Path file) {
        return new TextDocumentIdentifier(file.toUri().toString());
    }

    void open(Path file, String text) {
        texts.put(file, text);
        server.getTextDocumentService()
                .didOpen(
                        new DidOpenTextDocumentParams(new TextDocumentItem(id(file).getUri(), "xml", ++version, text)));
    }

    String text(Path file) {
        return texts.getOrDefault(file, "");
    }

    /** Just past the first occurrence of some text. */
    Position after(Path file, String text) {
        return position(file, text(file).indexOf(text) + text.length());
    }

    void replace(Path file, String old, String replacement) {
        edit(file, new Range(position(file, text(file).indexOf(old)), after(file, old)), replacement);
    }

    void edit(Path file, Range range, String replacement) {
        texts.put(
                file,
                text(file).substring(0, offset(file, range.getStart()))
                        + replacement
                        + text(file).substring(offset(file, range.getEnd())));
        server.getTextDocumentService()
                .didChange(new DidChangeTextDocumentParams(
                        new VersionedTextDocumentIdentifier(id(file).getUri(), ++version),
                        List.of(new TextDocumentContentChangeEvent(range, replacement))));
    }

    /** One rule's diagnostics, once the server has caught up. It answers in order, so any request will do to wait on. */
    public List<Diagnostic> diagnostics(Path file, String rule) {
        server.getTextDocumentService()
                .hover(new HoverParams(id(file), new Position(0, 0)))
                .join();
        return diagnostics.getOrDefault(id(file).getUri(), List.of()).stream()
                .filter(diagnostic -> diagnostic.getCode().getLeft().equals(rule))
                .toList();
    }

    public int quit() throws Exception {
        server.shutdown().join();
        server.exit();
        return awaitExit();
    }

    int vanish() throws Exception {
        toServer.sink().close();
        return awaitExit();
    }

    @Override
    public void publishDiagnostics(PublishDiagnosticsParams params) {
        diagnostics.put(params.getUri(), params.getDiagnostics());
    }

    @Override
    public void showMessage(MessageParams params) {
        messages.add(params.getMessage());
    }

    @Override
    public void logMessage(MessageParams params) {
        showMessage(params);
    }

    @Override
    public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams params) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void telemetryEvent(Object event) {
        throw new UnsupportedOperationException();
    }

    private int awaitExit() throws Exception {
        int code = exit.join();
        toServer.sink().close();
        toClient.sink().close();
        listening.get();
        return code;
    }

    private Position position(Path file, int offset) {
        String before = text(file).substring(0, offset);
        return new Position(
                (int) before.chars().filter(character -> character == '\n').count(),
                offset - before.lastIndexOf('\n') - 1);
    }

    private int offset(Path file, Position position) {
        int lineStart = 0;
        for (int line = 0; line < position.getLine(); line++) {
            lineStart = text(file).indexOf('\n', lineStart) + 1;
        }
        return lineStart + position.getCharacter();
    }
}

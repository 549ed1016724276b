package aiprof.cli.lsp;

import aiprof.cli.report.ReleaseVersion;
import aiprof.validators.policy.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesCapabilities;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;

/** Handles the LSP connection lifecycle: capability negotiation, shutdown and exit. */
public final class LspServer implements LanguageServer, AutoCloseable {
    private static final String WATCHED_FILES = "workspace/didChangeWatchedFiles";

    private final LspTaskQueue worker;
    private final LspDocumentService documents;
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private volatile List<String> folders = List.of();
    private volatile CompletableFuture<Void> registration = CompletableFuture.completedFuture(null);
    private volatile boolean canWatch;
    private volatile boolean shutDown;

    public LspServer(Function<List<Path>, Project> opener) {
        this.worker = new LspTaskQueue(new EditorSession(opener));
        this.documents = new LspDocumentService(worker);
    }

    public void connect(LanguageClient client) {
        worker.connect(client);
    }

    /** Waits for the exit, and says whether the editor asked to shut down first. */
    public boolean awaitExit() {
        return ended.join();
    }

    @Override
    public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
        Optional<ClientCapabilities> client = Optional.ofNullable(params.getCapabilities());
        documents.allowSnippets(client.map(ClientCapabilities::getTextDocument)
                .map(TextDocumentClientCapabilities::getCompletion)
                .map(CompletionCapabilities::getCompletionItem)
                .map(CompletionItemCapabilities::getSnippetSupport)
                .orElse(false));
        canWatch = client.map(ClientCapabilities::getWorkspace)
                .map(WorkspaceClientCapabilities::getDidChangeWatchedFiles)
                .map(DidChangeWatchedFilesCapabilities::getDynamicRegistration)
                .orElse(false);
        folders = foldersOf(params);
        return CompletableFuture.completedFuture(
                new InitializeResult(capabilities(), new ServerInfo("aiprof", ReleaseVersion.version())));
    }

    @Override
    public void initialized(InitializedParams params) {
        worker.change(session ->
                folders.forEach(uri -> LspPositionConverter.pathOf(uri).ifPresent(session::addFolder)));
        if (canWatch) {
            Registration watch = new Registration(
                    WATCHED_FILES,
                    WATCHED_FILES,
                    new DidChangeWatchedFilesRegistrationOptions(
                            List.of(new FileSystemWatcher(Either.forLeft("**/*")))));
            registration = worker.client().registerCapability(new RegistrationParams(List.of(watch)));
        }
    }

    @Override
    public CompletableFuture<Object> shutdown() {
        shutDown = true;
        registration.cancel(false);
        return worker.drained();
    }

    /** Finishes pending requests before exiting. */
    @Override
    public synchronized void exit() {
        if (!ended.isDone()) {
            worker.drained().join();
            ended.complete(shutDown);
        }
    }

    /** The server writes no trace, whatever the level. */
    @Override
    public void setTrace(SetTraceParams params) {}

    @Override
    public TextDocumentService getTextDocumentService() {
        return documents;
    }

    @Override
    public WorkspaceService getWorkspaceService() {
        return new LspWorkspaceService(worker);
    }

    @Override
    public void close() {
        worker.close();
    }

    @SuppressWarnings("deprecation") // Editors that know no workspace folders send only the root.
    private static List<String> foldersOf(InitializeParams params) {
        List<WorkspaceFolder> folders = params.getWorkspaceFolders();
        return folders == null || folders.isEmpty()
                ? Stream.ofNullable(params.getRootUri()).toList()
                : folders.stream().map(WorkspaceFolder::getUri).toList();
    }

    private static ServerCapabilities capabilities() {
        TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
        sync.setOpenClose(true);
        sync.setChange(TextDocumentSyncKind.Incremental);
        sync.setSave(true);
        WorkspaceFoldersOptions folders = new WorkspaceFoldersOptions();
        folders.setSupported(true);
        folders.setChangeNotifications(true);
        ServerCapabilities capabilities = new ServerCapabilities();
        capabilities.setTextDocumentSync(sync);
        capabilities.setWorkspace(new WorkspaceServerCapabilities(folders));
        capabilities.setHoverProvider(true);
        capabilities.setDefinitionProvider(true);
        capabilities.setCompletionProvider(new CompletionOptions(false, List.of("<", ">", "\"", "/")));
        capabilities.setCodeActionProvider(
                new CodeActionOptions(List.of(CodeActionKind.QuickFix, QuickFixProvider.FIX_ALL)));
        return capabilities;
    }

    /** Handles LSP messages about folders, and about files that are not open. */
    private static final class LspWorkspaceService implements WorkspaceService {
        private final LspTaskQueue worker;

        LspWorkspaceService(LspTaskQueue queue) {
            this.worker = queue;
        }

        /** Editor settings are ignored; all settings come from {@code aiprof.toml}. */
        @Override
        public void didChangeConfiguration(DidChangeConfigurationParams params) {}

        @Override
        public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
            worker.change(session -> params.getChanges()
                    .forEach(
                            event -> LspPositionConverter.pathOf(event.getUri()).ifPresent(session::diskChanged)));
        }

        @Override
        public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {
            worker.change(session -> {
                params.getEvent()
                        .getRemoved()
                        .forEach(folder ->
                                LspPositionConverter.pathOf(folder.getUri()).ifPresent(session::removeFolder));
                params.getEvent()
                        .getAdded()
                        .forEach(folder ->
                                LspPositionConverter.pathOf(folder.getUri()).ifPresent(session::addFolder));
            });
        }
    }
}

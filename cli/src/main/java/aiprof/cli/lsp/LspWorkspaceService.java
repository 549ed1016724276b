package aiprof.cli.lsp;

import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.services.WorkspaceService;

/** Handles LSP messages about folders, and about files that are not open. */
final class LspWorkspaceService implements WorkspaceService {
    private final LspTaskQueue worker;

    LspWorkspaceService(LspTaskQueue lspTaskQueue) {
        this.worker = lspTaskQueue;
    }

    /** Editor settings are ignored; all settings come from {@code aiprof.toml}. */
    @Override
    public void didChangeConfiguration(DidChangeConfigurationParams params) {}

    @Override
    public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
        worker.change(editorSession -> params.getChanges()
                .forEach(event -> LspPositions.pathOf(event.getUri()).ifPresent(editorSession::diskChanged)));
    }

    @Override
    public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {
        worker.change(editorSession -> {
            params.getEvent()
                    .getRemoved()
                    .forEach(folder -> LspPositions.pathOf(folder.getUri()).ifPresent(editorSession::removeFolder));
            params.getEvent()
                    .getAdded()
                    .forEach(folder -> LspPositions.pathOf(folder.getUri()).ifPresent(editorSession::addFolder));
        });
    }
}

package aiprof.cli.lsp;

import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.services.WorkspaceService;

/** Handles LSP messages about folders, and about files that are not open. */
final class Folders implements WorkspaceService {
    private final Worker worker;

    Folders(Worker worker) {
        this.worker = worker;
    }

    /** Editor settings are ignored; all settings come from {@code aiprof.toml}. */
    @Override
    public void didChangeConfiguration(DidChangeConfigurationParams params) {}

    @Override
    public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
        worker.change(desk -> params.getChanges()
                .forEach(event -> Positions.pathOf(event.getUri()).ifPresent(desk::diskChanged)));
    }

    @Override
    public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {
        worker.change(desk -> {
            params.getEvent()
                    .getRemoved()
                    .forEach(folder -> Positions.pathOf(folder.getUri()).ifPresent(desk::removeFolder));
            params.getEvent()
                    .getAdded()
                    .forEach(folder -> Positions.pathOf(folder.getUri()).ifPresent(desk::addFolder));
        });
    }
}

package aiprof.cli.lsp;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;

/** Handles LSP messages about a single document. */
final class LspDocumentService implements TextDocumentService {
    private final LspTaskQueue worker;
    private volatile boolean snippets;

    LspDocumentService(LspTaskQueue queue) {
        this.worker = queue;
    }

    void allowSnippets(boolean allowed) {
        snippets = allowed;
    }

    @Override
    public void didOpen(DidOpenTextDocumentParams params) {
        TextDocumentItem document = params.getTextDocument();
        worker.change(session -> session.open(document.getUri(), document.getVersion(), document.getText()));
    }

    @Override
    public void didChange(DidChangeTextDocumentParams params) {
        for (TextDocumentContentChangeEvent change : params.getContentChanges()) {
            worker.change(session -> session.edit(
                    params.getTextDocument().getUri(),
                    params.getTextDocument().getVersion(),
                    Optional.ofNullable(change.getRange()),
                    change.getText()));
        }
    }

    @Override
    public void didClose(DidCloseTextDocumentParams params) {
        worker.change(session -> session.close(params.getTextDocument().getUri()));
    }

    @Override
    public void didSave(DidSaveTextDocumentParams params) {
        worker.change(session ->
                LspPositionConverter.pathOf(params.getTextDocument().getUri()).ifPresent(session::diskChanged));
    }

    @Override
    public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
        return worker.ask(
                params.getTextDocument().getUri(),
                document -> Optional.of(QuickFixProvider.of(document, params).stream()
                        .map(Either::<Command, CodeAction>forRight)
                        .toList()));
    }

    @Override
    public CompletableFuture<Hover> hover(HoverParams params) {
        return worker.ask(
                params.getTextDocument().getUri(),
                document -> LspAssistanceConverter.hover(document, params.getPosition()));
    }

    @Override
    public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(CompletionParams params) {
        return worker.ask(
                params.getTextDocument().getUri(),
                document -> Optional.of(
                        Either.forLeft(LspAssistanceConverter.completions(document, params.getPosition(), snippets))));
    }

    @Override
    public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>> definition(
            DefinitionParams params) {
        return worker.ask(
                params.getTextDocument().getUri(),
                document ->
                        Optional.of(Either.forLeft(LspAssistanceConverter.definition(document, params.getPosition()))));
    }
}

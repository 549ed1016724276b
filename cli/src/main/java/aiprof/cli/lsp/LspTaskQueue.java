package aiprof.cli.lsp;

import aiprof.cli.report.Terminal;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/** Runs the server's tasks in order on one thread. A burst of changes is validated once, after the last. */
final class LspTaskQueue implements AutoCloseable {
    private final ExecutorService thread = Executors.newSingleThreadExecutor();
    private final AtomicInteger waiting = new AtomicInteger();
    private final EditorSession session;
    private volatile @Nullable LanguageClient client;

    LspTaskQueue(EditorSession session) {
        this.session = session;
    }

    void connect(LanguageClient editor) {
        client = editor;
    }

    LanguageClient client() {
        return Objects.requireNonNull(client, "the editor connects first");
    }

    void change(Consumer<EditorSession> change) {
        waiting.incrementAndGet();
        thread.execute(() -> {
            try {
                waiting.decrementAndGet();
                change.accept(session);
                if (waiting.get() == 0) {
                    session.publish(client());
                }
            } catch (RuntimeException | VirtualMachineError e) {
                client().logMessage(new MessageParams(MessageType.Error, Terminal.describe(e)));
            }
        });
    }

    /**
     * Answers a request against the document as it was when the request arrived; null, as LSP specifies, if there is no
     * result.
     */
    <T> CompletableFuture<T> ask(String uri, Function<OpenDocument, Optional<T>> question) {
        return CompletableFuture.supplyAsync(
                () -> {
                    session.publish(client());
                    return session.document(uri).flatMap(question).orElse(null);
                },
                thread);
    }

    /** Completes once all previously queued tasks are done. */
    CompletableFuture<Object> drained() {
        return CompletableFuture.supplyAsync(() -> null, thread);
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}

package aiprof.cli.command;

import aiprof.cli.lsp.LspServer;
import aiprof.cli.report.Terminal;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs the language server. */
@CommandLine.Command(
        name = "lsp",
        description = "Run a language server for editors, over standard input and output.",
        footer = {"", "Example, as an editor's command for XML files:", "  aiprof lsp --base path/to/Oni"})
public final class LspCommand extends Subcommand {
    @Mixin
    BaseGameOption base = new BaseGameOption(terminal);

    @Option(names = "--stdio", description = "Changes nothing. Some editors always pass it.")
    boolean stdio;

    public LspCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        // LSP4J logs each malformed message with a stack trace, of which only one line is useful.
        System.setProperty("java.util.logging.SimpleFormatter.format", "aiprof: %5$s%n");
        return serve(System.in, new FileOutputStream(FileDescriptor.out));
    }

    /** Runs until the editor sends exit or disconnects. LSP requires exit code 1 if no shutdown request came first. */
    public int serve(InputStream in, OutputStream out) {
        ExecutorService threads = Executors.newCachedThreadPool();
        try (LspServer server = new LspServer(base::project)) {
            Launcher<LanguageClient> launcher = LSPLauncher.createServerLauncher(server, in, out, threads, null);
            server.connect(launcher.getRemoteProxy());
            Future<Void> listening = launcher.startListening();
            threads.execute(() -> exitAfter(listening, server));
            return server.awaitExit() ? ExitCode.DONE : ExitCode.GATE_FAILED;
        } finally {
            threads.shutdown();
        }
    }

    /** Treats the end of the input as an exit notification. */
    private void exitAfter(Future<Void> listening, LspServer server) {
        try {
            listening.get();
            server.exit();
        } catch (ExecutionException e) {
            terminal.complain(e);
            server.exit();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}

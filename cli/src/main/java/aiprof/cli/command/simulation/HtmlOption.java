package aiprof.cli.command.simulation;

import aiprof.cli.report.ControlCharacterEscaper;
import aiprof.cli.report.Terminal;
import aiprof.cli.report.html.EmbeddedReplay;
import aiprof.cli.report.html.HtmlReport;
import aiprof.cli.report.simulation.SimulationReport;
import aiprof.model.source.AtomicFile;
import aiprof.model.source.UsageException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --html} option. Runs without it load none of the other HTML report classes. */
public final class HtmlOption {
    @Option(
            names = "--html",
            paramLabel = "FILE",
            description = "Also write one web page with charts and replays. It works offline.")
    @Nullable
    Path file;

    /** Before the run, rejects an output file that cannot be written or may be a profile named by mistake. */
    public void check() {
        if (file == null) {
            return;
        }
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw refusal("is a folder. Name a file, such as report.html.");
        }
        if (!Files.isDirectory(folder)) {
            throw refusal("is in a folder that does not exist.");
        }
        if (file.toFile().length() > 0 && !file.toString().matches("(?is).*\\.html?")) {
            throw refusal("would replace a file whose name does not end in .html. Choose another name.");
        }
    }

    /** Writes the HTML report, if the option was given. */
    public void write(SimulationReport report, Supplier<List<EmbeddedReplay>> replays, Terminal terminal) {
        if (file != null) {
            AtomicFile.write(
                    file, HtmlReport.render(report.page(), replays.get()).getBytes(StandardCharsets.UTF_8));
            terminal.err().println("Wrote " + ControlCharacterEscaper.of(file.toString()));
            terminal.err().flush();
        }
    }

    private UsageException refusal(String reason) {
        return new UsageException("--html '" + file + "' " + reason);
    }
}

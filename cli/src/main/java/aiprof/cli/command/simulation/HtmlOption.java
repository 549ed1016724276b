package aiprof.cli.command.simulation;

import aiprof.cli.report.ControlCharacterEscaper;
import aiprof.cli.report.Terminal;
import aiprof.cli.report.html.EmbeddedReplay;
import aiprof.cli.report.html.HtmlReportRenderer;
import aiprof.cli.report.simulation.SimulationReport;
import aiprof.model.source.AtomicFile;
import aiprof.model.source.UsageException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --html} option. Runs without it load none of the other HTML report classes. */
public final class HtmlOption {
    private static final AtomicFile.GeneratedKind REPORT = new AtomicFile.GeneratedKind(
            "a page that aiprof wrote",
            Pattern.compile("\\A<!DOCTYPE html>.*<meta name=\"generator\" content=\"aiprof ", Pattern.DOTALL));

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
        AtomicFile.requireReplaceable(file, REPORT);
    }

    /** Writes the HTML report, if the option was given. */
    public void write(SimulationReport report, Supplier<List<EmbeddedReplay>> replays, Terminal terminal) {
        if (file != null) {
            AtomicFile.generate(file, HtmlReportRenderer.render(report.page(), replays.get()), REPORT);
            terminal.err().println("Wrote " + ControlCharacterEscaper.of(file.toString()));
            terminal.err().flush();
        }
    }

    private UsageException refusal(String reason) {
        return new UsageException("--html '" + file + "' " + reason);
    }
}

package aiprof.cli.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.Run;
import aiprof.model.testing.TestData;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Runs a command on the sample game, with a page. */
public final class Pages {
    private Pages() {}

    public static Run run(String line, Path page, Object... more) {
        return Run.of(Stream.of(
                        Stream.of(line.split(" ")),
                        Stream.of(more),
                        Stream.of("--in", TestData.GAME_XML, "--html", page))
                .flatMap(part -> part)
                .toArray());
    }

    public static Path write(Path folder, String line, Object... more) {
        Path page = folder.resolve("report.html");
        Run run = run(line, page, more);
        assertThat(run.exit()).as(run.err()).isZero();
        return page;
    }
}

package aiprof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.command.ExitCode;
import aiprof.cli.report.Terminal;
import aiprof.model.testing.TestData;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassArchiveTrainingRunTest {
    /** A command that stopped early would leave its classes out of the archive, and nothing else would show it. */
    @Test
    void everyCommandRunsToItsEnd(@TempDir Path scratch) {
        for (List<String> command :
                ClassArchiveTrainingRun.commands(TestData.REPOSITORY.resolve("examples"), scratch)) {
            StringWriter errors = new StringWriter();
            Terminal terminal =
                    new Terminal(new PrintWriter(new StringWriter()), new PrintWriter(errors), false, Map.of());
            assertThat(Main.run(terminal, command.toArray(String[]::new)))
                    .as(() -> command + ": " + errors)
                    .isNotEqualTo(ExitCode.CANNOT_RUN);
        }
    }
}

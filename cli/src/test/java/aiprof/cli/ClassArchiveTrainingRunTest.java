package aiprof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.command.ExitCode;
import aiprof.cli.report.Terminal;
import aiprof.model.testing.TestData;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ClassArchiveTrainingRunTest {
    static List<List<String>> commands() {
        return ClassArchiveTrainingRun.commands(TestData.REPOSITORY.resolve("examples"));
    }

    /** A command that stopped early would leave its classes out of the archive, and nothing else would show it. */
    @ParameterizedTest
    @MethodSource("commands")
    void everyCommandRunsToItsEnd(List<String> command) {
        StringWriter errors = new StringWriter();
        Terminal terminal = new Terminal(new PrintWriter(new StringWriter()), new PrintWriter(errors), false, Map.of());
        assertThat(Main.run(terminal, command.toArray(String[]::new)))
                .as(errors::toString)
                .isNotEqualTo(ExitCode.CANNOT_RUN);
    }
}

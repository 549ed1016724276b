package aiprof.cli.command.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.report.Terminal;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
    @Test
    void theBarIsDrawnAndThenTakenAway() {
        assertThat(drawn(true))
                .contains("[" + "#".repeat(15) + " ".repeat(15) + "] 1,000 of 2,000 duels")
                .endsWith("\r\u001B[K");
    }

    @Test
    void nothingIsDrawnWhereNobodyWatches() {
        assertThat(drawn(false)).isEmpty();
    }

    private static String drawn(boolean interactive) {
        StringWriter err = new StringWriter();
        try (ProgressBar progress = ProgressBar.on(
                new Terminal(new PrintWriter(new StringWriter()), new PrintWriter(err), interactive, Map.of()))) {
            progress.progress(1000, 2000);
        }
        return err.toString();
    }
}

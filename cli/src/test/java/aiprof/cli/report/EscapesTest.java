package aiprof.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EscapesTest {
    @ParameterizedTest
    @CsvSource({
        "Linux, TERM, xterm, true",
        "Linux, TERM, dumb, false",
        "Windows 10, PROMPT, $P$G, false",
        "Windows 11, WT_SESSION, 1, true",
        "Windows 11, TERM_PROGRAM, vscode, true"
    })
    void areSentOnlyToTerminalsThatUnderstandThem(String system, String variable, String value, boolean understood) {
        assertThat(Terminal.understandsEscapes(system, Map.of(variable, value))).isEqualTo(understood);
    }
}

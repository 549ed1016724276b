package aiprof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.docs.ShellWords;
import aiprof.cli.report.Terminal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

class HelpTest {
    static List<String> commands() {
        return Subcommands.NAMES;
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyCommandHasHelpWithExamplesThatParse(String name) {
        Run help = Run.of(name, "--help");
        List<String> examples = help.out()
                .lines()
                .filter(line -> line.startsWith("  aiprof " + name))
                .toList();

        assertThat(help.exit()).isZero();
        assertThat(help.out()).startsWith("Usage: aiprof " + name).contains("Example");
        assertThat(Run.of("--help").out()).contains("  " + name + " ");
        assertThat(examples).isNotEmpty();
        for (String example : examples) {
            CommandLine parser =
                    Main.commandLine(List.of(name), Terminal.ofProcess()).setCaseInsensitiveEnumValuesAllowed(true);
            assertThat(parser.parseArgs(ShellWords.of(example.replaceFirst(" [>|] .*", "")).stream()
                                    .skip(1)
                                    .toArray(String[]::new))
                            .hasSubcommand())
                    .isTrue();
        }
    }

    @Test
    void groupsTheCommandsByJob() {
        assertThat(Run.of("--help").out())
                .containsSubsequence(
                        "Check:", "  validate ", "Simulate:", "  duel ", "Edit:", "  set ", "Ship:", "  pack ");
    }

    @Test
    void completionKnowsEveryCommand() {
        assertThat(Run.of("completion").out())
                .contains("--win-rate", "complete -F")
                .contains(commands().stream()
                        .map(name -> "_picocli_aiprof_" + name + "()")
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({"--distance, a number such as 2.5", "--duels, a whole number", "--threads, a whole number"})
    void aMistypedNumberIsExplainedWithoutJavasTypes(String option, String wanted) {
        assertThat(Run.of("duel", "a", "b", option, "many").err()).contains("'many' is not " + wanted);
    }
}

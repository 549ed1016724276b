package aiprof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.Shell.Outcome;
import aiprof.model.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The script of the GitHub Action, given its inputs as a runner gives them. */
@DisabledOnOs(OS.WINDOWS)
class ActionIT {
    @TempDir
    Path workspace;

    @TempDir
    Path action;

    private Path script;
    private Path summary;
    private Shell shell;

    @BeforeEach
    void prepare() throws IOException {
        script = Files.createDirectory(action.resolve("packaging")).resolve("action.sh");
        Files.copy(TestData.REPOSITORY.resolve("packaging/action.sh"), script, StandardCopyOption.COPY_ATTRIBUTES);
        Files.copy(TestData.REPOSITORY.resolve("aiprof"), action.resolve("aiprof"), StandardCopyOption.COPY_ATTRIBUTES);
        Files.copy(Path.of(System.getProperty("release.folder"), "aiprof.jar"), action.resolve("aiprof.jar"));
        summary = action.resolve("summary.md");
        shell = Shell.in(workspace).with("GITHUB_STEP_SUMMARY", summary);
    }

    @Test
    void annotatesAndSumsUpAModWhoseNameLooksLikeCode() throws IOException {
        String name = "--my $(mod) *";
        TestData.copy(TestData.REPOSITORY.resolve("examples/pitfalls"), workspace.resolve(name));
        Outcome outcome = shell.with("INPUT_PATHS", name + "\n\n")
                .with("INPUT_FAIL_ON", "warning")
                .run(script);
        assertThat(outcome.exit()).as(outcome.err()).isEqualTo(1);
        assertThat(outcome.out()).contains("::error file=" + name + "/level0_Final/ONCCranger.xml");
        assertThat(Files.readAllLines(summary))
                .startsWith("## aiprof", "")
                .anyMatch(line -> line.contains("PeripheralDistance"))
                .filteredOn(line -> !line.isEmpty() && !line.startsWith("    "))
                .hasSize(1);
    }

    @Test
    void gatesTheBalanceAndPutsItsTableInTheSummary() throws IOException {
        TestData.copy(TestData.GAME_XML, workspace);
        GitRepository.commitAll(workspace);
        Path sniper = workspace.resolve("level0_Final/ONCCdock_sniper.xml");
        Files.writeString(sniper, TestData.read(sniper).replaceFirst("<Health>\\d+", "<Health>600"));
        Outcome outcome =
                shell.with("INPUT_SINCE", "HEAD").with("INPUT_MAX_HARDER", "5").run(script);

        assertThat(outcome.exit()).as(outcome.err()).isEqualTo(1);
        assertThat(outcome.out()).contains("::error::The balance gate did not pass.");
        assertThat(TestData.read(summary)).contains("## aiprof", "### Balance", "| sniper_plasma |");
    }

    @Test
    void playtestsAndPutsTheTableInTheSummary() throws IOException {
        TestData.copy(TestData.GAME_XML, workspace);
        Files.writeString(
                workspace.resolve("aiprof.toml"), "[[expect]]\nenemy = 'brawler'\nhealth-lost = [900, inf]\n");

        Outcome outcome = shell.with("INPUT_PLAYTEST", "true").run(script);

        assertThat(outcome.exit()).as(outcome.err()).isEqualTo(1);
        assertThat(outcome.out()).contains("::error::The playtest did not pass.");
        assertThat(TestData.read(summary)).contains("## Playtest of 7 enemies", "| brawler |", "broken");
    }

    @Test
    void refusesALimitWithoutARevision() throws IOException {
        TestData.copy(TestData.REPOSITORY.resolve("examples/clean-mod"), workspace);
        assertThat(shell.with("INPUT_MAX_SHIFT", "5").run(script).exit()).isEqualTo(2);
    }

    @Test
    void refusesASwitchThatIsNeitherTrueNorFalse() throws IOException {
        assertThat(shell.with("INPUT_REQUIRE_CHECKED", "yes").run(script))
                .isEqualTo(new Outcome(2, "::error::require-checked must be true or false.\n", ""));
    }
}

package aiprof.cli.command.validate;

import static aiprof.cli.command.validate.Mod.GUARD;
import static aiprof.cli.command.validate.Mod.SIGHT;
import static aiprof.cli.command.validate.Mod.found;
import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.Run;
import aiprof.model.testing.TestData;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConfigurationTest {
    private static final String TOML = "aiprof.toml";

    @TempDir
    Path folder;

    Mod mod;

    @BeforeEach
    void plant() {
        mod = new Mod(folder);
        mod.write("new/" + GUARD, Mod.farSighted());
        mod.write("old/deep/ONCCold.xml", Mod.farSighted());
    }

    @Test
    void excludesApplyToOtherCommands() {
        mod.write(TOML, "exclude = 'new'");

        assertThat(Run.of("show", "--in", folder).out()).contains("old").doesNotContain("dock_guard");
    }

    @Test
    void gradesByPathAndTheCommandLineWins() {
        mod.write(
                TOML,
                "\uFEFFversion = 1\r\n[rules]\r\n" + SIGHT
                        + " = 'warning'\r\n[[override]]\r\npaths = ['old']\r\nignore = ['" + SIGHT + "']\r\n");

        assertThat(found(mod.asJson(), SIGHT)).containsExactly("warning " + GUARD);
        assertThat(mod.validate().exit()).isZero();
        assertThat(found(mod.asJson("--ignore", SIGHT), SIGHT)).isEmpty();
        assertThat(found(mod.asJson("--select", SIGHT), SIGHT)).hasSize(2);
        assertThat(found(mod.asJson("--select", "bad-number"), SIGHT)).isEmpty();
        assertThat(found(mod.asJson("--select", "all,bad-number"), SIGHT)).hasSize(1);
    }

    @Test
    void setsTheGate() {
        mod.write(TOML, "fail-on = 'warning'\nrules." + SIGHT + " = 'warning'");
        assertThat(mod.validate().exit()).isOne();
        assertThat(mod.validate("--fail-on", "error").exit()).isZero();

        mod.write(TOML, "require-checked = true\nignore = ['" + SIGHT + "']");
        assertThat(mod.validate().exit()).isOne();
        assertThat(mod.validate("--base", TestData.GAME_XML).exit()).isZero();
    }

    @Test
    void theFlagBeatsTheVariableWhichBeatsTheFile() {
        mod.write(TOML, "base = 'from-file'");
        Map<String, String> environment = Map.of("AIPROF_BASE", "from-variable");

        assertThat(mod.validate().err()).contains(TOML + ":1", "from-file");
        assertThat(Run.withEnvironment(environment, "validate", folder).err()).contains("AIPROF_BASE", "from-variable");
        assertThat(Run.withEnvironment(environment, "validate", folder, "--base", "from-flag")
                        .err())
                .contains("from-flag");
    }

    @Test
    void aMistakeStopsTheRun() {
        String line = "exlude = ['a']";
        mod.write(TOML, "# settings\n\n" + line + "\n");
        Run run = mod.validate();

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(TOML + ":3: ", "Did you mean 'exclude'?", "3 | " + line);
    }

    @Test
    void theManualsExampleWorks() {
        String manual = TestData.read(TestData.REPOSITORY.resolve("docs/configuration.md"));
        mod.write(TOML, manual.split("```toml\n", -1)[1].split("```", -1)[0]);

        assertThat(mod.validate("--base", TestData.GAME_XML, "--update-baseline")
                        .exit())
                .isZero();
        assertThat(TestData.read(folder.resolve("aiprof-baseline.json")))
                .contains("ONCCdock_guard")
                .doesNotContain("ONCCold");
    }

    @Test
    void offersTheNearestIdOnTheCommandLine() {
        assertThat(mod.validate("--ignore", "peripheral").err()).contains("Did you mean '" + SIGHT + "'?");
    }

    @Test
    void aFileThatCannotBeReadIsNeverAPass() {
        mod.write("ONCCempty.xml", "<Oni><ONCC id=");

        assertThat(Mod.json(mod.asJson("--select", "bad-number"))
                        .get("notChecked")
                        .toString())
                .contains("ONCCempty.xml");
    }
}

package aiprof.validators.policy;

import static aiprof.validators.testing.Mod.GUARD;
import static aiprof.validators.testing.Mod.SIGHT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aiprof.model.source.FileWrite;
import aiprof.model.testing.TestData;
import aiprof.validators.finding.Severity;
import aiprof.validators.finding.ValidationReport;
import aiprof.validators.testing.Mod;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which files are checked, over which game, and what fails the run. */
class ProjectTest {
    private static final String BASE = "base = '" + TestData.GAME_XML + "'\n";

    private Path folder;
    private Mod mod;

    @BeforeEach
    void plant(@TempDir Path temporary) {
        folder = temporary;
        mod = new Mod(folder);
        mod.write("new/" + GUARD, Mod.farSighted());
        mod.write("old/deep/ONCCold.xml", Mod.farSighted());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "old",
                "old/",
                "/old",
                "./old",
                "old/**",
                "deep",
                "**/old/**/deep",
                "**/deep/**/*.xml",
                "ONCCo*.xml",
                "old\\deep",
                "old/*/*.{xml,oni}",
                "/{**/old,other}"
            })
    void excludesAsGitDoes(String pattern) {
        mod.configure("exclude = ['" + pattern + "']");

        assertThat(mod.found(SIGHT)).containsExactly("error " + GUARD);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/deep", "ol", "old/*.xml", "deep/ONCCold.xml"})
    void excludesNoMoreThanGitDoes(String pattern) {
        mod.configure("exclude = ['" + pattern + "']");

        assertThat(mod.found(SIGHT)).hasSize(2);
    }

    @Test
    void aModThatNamesNoBaseTakesTheFirstThatAnotherNames() {
        mod.configure("");
        mod.write("old/aiprof.toml", BASE);

        assertThat(mod.project().base()).containsExactly(TestData.GAME_XML);
        assertThat(mod.project().excludesAnything()).isFalse();
    }

    @Test
    void aModInsideANestedModHasItsOwnSettings() {
        mod.write("old/aiprof.toml", "ignore = '" + SIGHT + "'");
        mod.write("old/deep/aiprof.toml", "");

        assertThat(mod.found(SIGHT)).hasSize(2);
    }

    @Test
    void checksAnExcludedPathThatIsNamed() {
        assertThat(mod.project().excludesAnything()).isFalse();
        mod.configure("exclude = ['old/**']");

        assertThat(mod.project().excludesAnything()).isTrue();
        assertThat(new Mod(folder.resolve("old/deep")).found(SIGHT)).containsExactly("error ONCCold.xml");
    }

    @Test
    void aPatternThatMatchesEveryNameStillExcludes() {
        mod.configure("exclude = '*'");

        assertThat(mod.check().files()).isZero();
    }

    @Test
    void gradesByPathAndTheCommandLineWins() {
        mod.configure("\uFEFFversion = 1\r\n[rules]\r\n" + SIGHT
                + " = 'warning'\r\n[[override]]\r\npaths = ['old']\r\nignore = ['" + SIGHT + "']\r\n");

        assertThat(mod.found(SIGHT)).containsExactly("warning " + GUARD);
        assertThat(Mod.found(mod.check(List.of(), List.of(SIGHT)), SIGHT)).isEmpty();
        assertThat(Mod.found(mod.check(List.of(SIGHT), List.of()), SIGHT))
                .containsExactly("warning " + GUARD, "error ONCCold.xml");
        assertThat(Mod.found(mod.check(List.of("bad-number"), List.of()), SIGHT))
                .isEmpty();
        assertThat(Mod.found(mod.check(List.of("all", "bad-number"), List.of()), SIGHT))
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            rules.dead-field = 'on'                                | true
            rules.dead-field = 'off'                               | false
            override = { paths = 'old', rules.dead-field = 'on' }  | false
            """)
    void aRuleIsAskedForOnlyByTheTableForAllFiles(String toml, boolean requested) {
        mod.configure(toml);

        assertThat(new RuleSelection(mod.project(), List.of(), List.of()).requests("dead-field"))
                .isEqualTo(requested);
    }

    @Test
    void anUnknownRuleOnTheCommandLineIsRefused() {
        assertThatThrownBy(() -> mod.check(List.of(), List.of("peripheral")))
                .hasMessageContainingAll("--ignore", "Did you mean '" + SIGHT + "'?");
    }

    @ParameterizedTest
    @CsvSource({
        "error,,false",
        "warning,,true",
        "warning,warning,false",
        "note,warning,true",
        "note,note,false",
        "error,note,false"
    })
    void failsFromTheLeastSeverityUp(String severity, String failOn, boolean passes) {
        mod.configure(
                "rules." + SIGHT + " = '" + severity + "'\n" + (failOn == null ? "" : "fail-on = '" + failOn + "'"));
        ValidationReport report = mod.check(List.of(SIGHT), List.of());

        assertThat(mod.project().failureThreshold(Optional.empty(), false).passes(report))
                .isEqualTo(passes);
        assertThat(mod.project()
                        .failureThreshold(Optional.of(Severity.ERROR), false)
                        .passes(report))
                .isEqualTo(!severity.equals("error"));
    }

    @Test
    void whatWasNotCheckedFailsOnlyOnRequest() {
        String quiet = "ignore = '" + SIGHT + "'\n";
        mod.configure(quiet + "require-checked = false");
        assertThat(mod.passes()).isTrue();
        assertThat(mod.project().failureThreshold(Optional.empty(), true).passes(mod.check()))
                .isFalse();

        mod.configure(quiet + "require-checked = true");
        assertThat(mod.passes()).isFalse();
        assertThat(mod.passes(TestData.GAME_XML)).isTrue();
    }

    @Test
    void aFileThatCannotBeReadIsAFindingOrElseNotChecked() {
        Mod broken = new Mod(mod.write("ONCCempty.xml", "<Oni><ONCC id="));

        assertThat(broken.passes()).isFalse();
        assertThat(broken.check().notChecked()).isEmpty();
        assertThat(broken.check(List.of("bad-number"), List.of()).notChecked()).hasSize(1);
    }

    @Test
    void theFlagBeatsTheVariableWhichBeatsTheFile() {
        mod.configure("base = 'from-file'");
        Map<String, String> environment = Map.of("AIPROF_BASE", File.pathSeparator + "from-variable");
        Project flagged = Project.of(List.of(folder), List.of(Path.of("from-flag")), environment);

        assertThatThrownBy(mod.project()::base).hasMessageContainingAll("aiprof.toml:1", "from-file");
        assertThatThrownBy(Project.of(List.of(folder), List.of(), environment)::base)
                .hasMessageContainingAll("AIPROF_BASE", "from-variable");
        assertThat(flagged.base()).containsExactly(Path.of("from-flag"));
        assertThat(flagged.configuredBase()).isEmpty();
        assertThat(Project.baseConfiguredAt(folder)).containsExactly(folder.resolve("from-file"));
    }

    @Test
    void aVersionWithoutABaseTakesTheOthers() {
        mod.write("new/aiprof.toml", BASE);
        Project with = new Mod(folder.resolve("new")).project();
        Project without = new Mod(folder.resolve("old")).project();

        assertThat(without.orOverBaseOf(() -> with).base()).containsExactly(TestData.GAME_XML);
        assertThat(with.orOverBaseOf(() -> without).base()).containsExactly(TestData.GAME_XML);
    }

    @Test
    void aBaseInsideTheModIsNotReportedOn() {
        assertThat(mod.found(SIGHT, folder.resolve("old"))).containsExactly("error " + GUARD);

        mod.configure("base = 'old'");
        assertThat(mod.found(SIGHT)).containsExactly("error " + GUARD);
    }

    @Test
    void aModInsideItsBaseIsReportedOn() {
        mod.write("old/aiprof.toml", "base = '..'");

        assertThat(new Mod(folder.resolve("old")).check().files()).isOne();
    }

    @Test
    void eachNestedModHasItsOwnSettings() {
        String asWarning = "rules." + SIGHT + " = 'warning'\n";
        mod.write("new/aiprof.toml", BASE + "fail-on = 'warning'\nrequire-checked = true\nignore = '" + SIGHT + "'");
        mod.write("old/deep/aiprof.toml", asWarning);
        assertThat(mod.found(SIGHT)).containsExactly("warning ONCCold.xml");
        assertThat(mod.passes()).isTrue();

        mod.write("old/deep/aiprof.toml", asWarning + "fail-on = 'warning'");
        assertThat(mod.passes()).isFalse();
    }

    @Test
    void oneModsDemandToBeCheckedIsNotAnothers() {
        mod.configure("ignore = '" + SIGHT + "'");
        mod.write("empty/aiprof.toml", "require-checked = true");

        assertThat(mod.passes()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"exclude = 'old'", "base = 'old'"})
    void settingsInAFolderThatIsLeftOutAreNotRead(String toml) {
        Path own = mod.configure(toml);
        mod.write("old/deep/aiprof.toml", "not TOML");
        mod.write(".hidden/aiprof.toml", "not TOML");

        assertThat(mod.project().settingsFiles()).containsExactly(own);
    }

    @Test
    void modsOverDifferentGamesAreCheckedEachOverItsOwn() {
        mod.write(".game/ONCVextra.xml", Mod.sample("ONCVdock_guard.xml"));
        mod.write("new/aiprof.toml", BASE);
        mod.write("old/aiprof.toml", "base = ['" + TestData.GAME_XML + "', '../.game']");
        List.of("new/" + GUARD, "old/deep/ONCCold.xml")
                .forEach(file -> mod.write(file, Mod.sample(GUARD).replace("ONCVdock_guard", "ONCVextra")));

        ValidationReport report = mod.check();

        assertThat(Mod.found(report, "missing-reference")).containsExactly("error " + GUARD);
        assertThat(report.files()).isEqualTo(2);
        assertThatThrownBy(mod.project()::load).hasMessageContaining("different base games");
        assertThat(mod.project(TestData.GAME_XML).byBaseGame()).hasSize(1);
    }

    @Test
    void aModThatAnotherBuildsOnIsCheckedToo() {
        mod.write("new/aiprof.toml", "base = '../old'");
        mod.write("old/aiprof.toml", BASE);

        assertThat(mod.found(SIGHT)).containsExactly("error " + GUARD, "error ONCCold.xml");
    }

    @ParameterizedTest
    @CsvSource({
        "., old/deep/ONCCold.xml, true",
        "., old/absent/ONCCnew.xml, true",
        "., new/ONCCnew.xml, false",
        "old, old/ONCCnew.xml, true",
        "old/level0_Final, old/level0_Final/ONCCnew.xml, true",
        "old/deep, old/ONCCnew.xml, true",
        "old/deep, old/deep/ONCCold.xml, false"
    })
    void theBaseGameIsNeverWritten(String modFolder, String file, boolean refused) {
        Project project = Project.of(List.of(folder.resolve(modFolder)), List.of(folder.resolve("old")), Map.of());
        Path path = folder.resolve(file);

        if (refused) {
            assertThatThrownBy(() -> project.requireOutsideBase(path)).hasMessageContaining("part of the base game");
            assertThatThrownBy(() -> project.requireInMod(List.of(new FileWrite(path, "", null))))
                    .hasMessageContaining("part of the base game");
        } else {
            assertThatCode(() -> project.requireInMod(List.of(new FileWrite(path, "", null))))
                    .doesNotThrowAnyException();
        }
    }

    @Test
    void noFileIsStartedWhereItWouldBeExcluded() {
        mod.configure("exclude = 'old'");

        assertThatThrownBy(
                        () -> mod.project().requireInMod(List.of(new FileWrite(folder.resolve("old/a.xml"), "", null))))
                .hasMessageContaining("no part of the mod");
    }

    @ParameterizedTest
    @CsvSource({"aiprof.toml,true", "accepted.json,true", "old,true", "gone,true", "new/ONCCdock_guard.xml,false"})
    void knowsWhichChangesCanAlterTheSettings(String changed, boolean alters) throws IOException {
        mod.configure("baseline = 'accepted.json'");
        Path nested = mod.write("gone/aiprof.toml", "");
        Project project = mod.project();
        Files.delete(nested);
        Files.delete(nested.getParent());

        assertThat(project.isSetBy(folder.resolve(changed))).isEqualTo(alters);
    }
}

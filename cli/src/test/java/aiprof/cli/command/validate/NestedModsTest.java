package aiprof.cli.command.validate;

import static aiprof.cli.command.validate.Mod.GUARD;
import static aiprof.cli.command.validate.Mod.SIGHT;
import static aiprof.cli.command.validate.Mod.found;
import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.Run;
import aiprof.model.testing.TestData;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A run in a repository's root gives each mod the settings of its own aiprof.toml. */
class NestedModsTest {
    private static final String BASE = "base = '" + TestData.GAME_XML + "'\n";

    @TempDir
    Path folder;

    @Test
    void rulesExclusionsAndTheBaseAreEachModsOwn() {
        Mod root = new Mod(folder);
        root.write("a/aiprof.toml", BASE + "exclude = 'old'\nignore = '" + SIGHT + "'");
        root.write("a/" + GUARD, Mod.farSighted().replace("ONCVdock_guard", "ONCVnobody"));
        root.write("a/old/ONCCbroken.xml", "<Oni>");
        root.write("b/aiprof.toml", "");
        root.write("b/" + GUARD, Mod.farSighted());

        assertThat(Mod.json(root.asJson()).get("findings"))
                .filteredOn(finding -> finding.get("severity").asText().equals("error"))
                .extracting(
                        finding -> folder.relativize(Path.of(finding.get("file").asText()))
                                        .getName(0) + " " + finding.get("rule").asText())
                .containsExactly("a missing-reference", "b " + SIGHT);
        assertThat(Run.of("show", "dock_boss", "--in", folder).exit()).isZero();
    }

    @Test
    void soAreTheThresholds() {
        Mod root = new Mod(folder);
        String asWarning = "rules." + SIGHT + " = 'warning'\n";
        root.write("a/aiprof.toml", "fail-on = 'warning'\n" + BASE);
        root.write("a/ONCCdock_boss.xml", Mod.sample("ONCCdock_boss.xml"));
        root.write("b/" + GUARD, Mod.farSighted());
        root.write("b/aiprof.toml", asWarning);
        assertThat(root.validate().exit()).isZero();
        root.write("b/aiprof.toml", "fail-on = 'warning'\n" + asWarning);
        assertThat(root.validate().exit()).isOne();

        Mod lone = new Mod(folder.resolve(".lone"));
        lone.write("mod/" + GUARD, Mod.sample(GUARD));
        lone.write("mod/aiprof.toml", "require-checked = true");
        assertThat(lone.validate().exit()).isOne();
    }

    @Test
    void soAreTheBaselines() {
        Mod root = new Mod(folder);
        for (String mod : List.of("a", "b")) {
            root.write(mod + "/aiprof.toml", "baseline = 'accepted.json'");
            root.write(mod + "/ONCC" + mod + ".xml", Mod.farSighted());
        }
        assertThat(root.validate("--update-baseline").exit()).isZero();
        assertThat(TestData.read(folder.resolve("b/accepted.json")))
                .contains("ONCCb")
                .doesNotContain("ONCCa");
        assertThat(root.validate().exit()).isZero();
        root.write("b/ONCCa.xml", Mod.farSighted());
        assertThat(found(root.asJson(), SIGHT)).containsExactly("error ONCCa.xml");
    }

    @Test
    void modsOverDifferentGamesAreCheckedEachOverItsOwn() {
        new Mod(TestData.copy(TestData.GAME_XML, folder.resolve("game")))
                .write("level0_Final/ONCVextra.xml", Mod.sample("ONCVdock_guard.xml"));
        Mod root = new Mod(folder.resolve("repository"));
        root.write("a/aiprof.toml", BASE);
        root.write("b/aiprof.toml", "base = '../../game'");
        List.of("a", "b")
                .forEach(mod -> root.write(
                        mod + "/ONCC" + mod + ".xml", Mod.sample(GUARD).replace("ONCVdock_guard", "ONCVextra")));

        assertThat(found(root.asJson(), "missing-reference")).containsExactly("error ONCCa.xml");
        assertThat(Run.of("show", "--in", root.folder()).err()).contains("different base games");
    }

    @Test
    void aCopyOfTheWholeModInsideItIsStillACopy() {
        Mod mod = new Mod(folder);
        List.of("", "backup/").forEach(part -> mod.write(part + "aiprof.toml", ""));
        mod.write(GUARD, Mod.sample(GUARD));
        mod.write("backup/" + GUARD, Mod.with(Mod.sample(GUARD), "Health", "5"));
        assertThat(found(mod.asJson(), "conflicting-copies")).hasSize(1);
    }
}

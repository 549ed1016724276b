package aiprof.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aiprof.model.profile.Resource;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.testing.TestData;
import aiprof.model.testing.Workspaces;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModLayerResolverTest {
    private static final String GUARD = "ONCCdock_guard";

    @Test
    void theHighestPackageWinsAndThenEveryPatchApplies() {
        Workspace workspace = Workspaces.overGame(
                "30000C/oni/level0_Final/" + GUARD + ".xml",
                guard(300),
                "20000B/oni/common/LEVEL0_final/deeper/" + GUARD + ".xml",
                guard(200),
                "40000D/patches/level0_Final/" + GUARD + ".oni-patch",
                patch("-u -d 5"),
                "10000A/patches/level0_Final/ONCC-guard.oni-patch",
                patch("--replace-value -c 300 -n 301"));
        assertThat(health(workspace.scope())).isEqualTo("296");
        assertThat(workspace.modEntries())
                .filteredOn(entry -> !workspace.isInForce(entry))
                .singleElement()
                .asString()
                .startsWith("20000B");
    }

    @Test
    void eachPlatformAndEachCopyOfAPackageGetsItsPatchOnce() {
        String name = "/level0_Final/" + GUARD + ".oni-patch";
        Workspace workspace = Workspaces.overGame(
                "10000A/patches/win_only" + name,
                patch("-u -d 1"),
                "10000A/patches/mac_only" + name,
                patch("-u -d 2"),
                "10000A.zip!/patches/mac_only" + name,
                patch("-u -d 2"));
        assertThat(workspace.modEntries().stream()
                        .map(entry -> entry.installLocation().platform() + " " + health(workspace.scopeOf(entry))))
                .containsExactly("WINDOWS 79", "MAC 78", "MAC 78");
    }

    @Test
    void aPatchThatIsRunByHandNamesItsTargets() {
        assertThat(health(Workspaces.overGame("tweak.oni-patch", patch("-u -d 1 -f 'xml/ONCCdock_g*.xml'"))
                        .scope()))
                .isEqualTo("79");
    }

    @Test
    void aPackageInTheBaseIsLaidOverTheGame() {
        Workspace workspace = Workspace.load(
                List.of(),
                List.of(
                        TestData.GAME.resolve("dat"),
                        TestData.MODS.resolve("21700ToughGuards"),
                        TestData.MODS.resolve("21100AlertGuards")));
        CharacterClass guard =
                workspace.scope().resource(CharacterClass.class, GUARD).found().orElseThrow();
        assertThat(guard.node().child("Health").text()).isNotEqualTo("80");
        assertThat(guard.ai().vision().centralDistance()).hasToString("380");
    }

    @Test
    void aMissingDependencyProvesNoNameWrong() {
        for (String info : List.of("DependsOn -> 23901", "DependsOn ->")) {
            Workspace workspace =
                    Workspaces.overGame("10000A/Mod_Info.cfg", info, "10000A/" + GUARD + ".xml", guard(1));
            ReferenceScope scope = workspace.scopeOf(workspace.modEntries().get(0));
            assertThat(List.of(
                            scope.named(CharacterClass.class, "other").isAbsent(),
                            scope.meleeProfile(120).isAbsent(),
                            workspace.notChecked().isEmpty()))
                    .containsOnly(info.endsWith(">"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "AE", "AE/aeinstaller"})
    void anInstallFolderGivesTheUntouchedGame(String named, @TempDir Path oni) {
        TestData.copy(TestData.GAME.resolve("dat"), oni.resolve("AE/aeinstaller/Vanilla"));
        TestData.copy(
                TestData.MODS.resolve("21700ToughGuards"), oni.resolve("AE/aeinstaller/packages/21700ToughGuards"));
        TestData.copy(TestData.MODS.resolve("21700ToughGuards/oni"), oni.resolve("AE/GameDataFolder"));
        assertThat(health(Workspace.load(List.of(), List.of(oni.resolve(named))).scope()))
                .isEqualTo("80");
    }

    @Test
    void aBaseWithNothingReadableIsRefusedAndADamagedLevelIsNotChecked(@TempDir Path game) throws IOException {
        assertThatThrownBy(() -> Workspace.load(List.of(), List.of(game))).hasMessageContaining("no game data");
        Files.writeString(game.resolve("level2_Final.dat"), "damaged");
        assertThatThrownBy(() -> Workspace.load(List.of(), List.of(game))).hasMessageContaining("level2_Final.dat");
        Workspace workspace = Workspace.load(List.of(), List.of(TestData.copy(TestData.GAME.resolve("dat"), game)));
        assertThat(workspace.scope().named(CharacterClass.class, "other").isAbsent())
                .isFalse();
        assertThat(workspace.notChecked()).hasSize(1);
    }

    @Test
    void aReloadReadsOnlyWhatChanged(@TempDir Path mod) throws IOException {
        Path guard = Files.writeString(mod.resolve(GUARD + ".xml"), guard(1));
        WorkspaceLoader loader =
                new WorkspaceLoader(List.of(mod), List.of(), path -> path.endsWith("ONCCexcluded.xml"));
        Resource first = loader.load().files().get(0);
        Files.writeString(mod.resolve("ONCCexcluded.xml"), "<");
        Path patch = Files.writeString(mod.resolve(GUARD + ".oni-patch"), patch("-u -d -1"));
        assertThat(loader.reload(Map.of(), Set.of(patch)).files())
                .hasSize(2)
                .anyMatch(file -> file.file().equals(first.file()));
        assertThat(health(loader.reload(Map.of(guard, guard(7)), Set.of()).scope()))
                .isEqualTo("8");
        Files.delete(patch);
        assertThat(health(loader.reload(Map.of(), Set.of(patch)).scope())).isEqualTo("1");
        Files.writeString(guard, guard(2));
        assertThat(health(loader.reload(Map.of(), Set.of(mod)).scope())).isEqualTo("2");
    }

    @Test
    void aTemporaryFileIsNoReasonToListAgainButALostFolderIs(@TempDir Path mod) throws IOException {
        Path level = Files.createDirectory(mod.resolve("level0_Final"));
        Path guard = Files.writeString(level.resolve(GUARD + ".xml"), guard(1));
        WorkspaceLoader loader = new WorkspaceLoader(List.of(mod), List.of(), path -> false);
        loader.load();
        Files.writeString(mod.resolve("ONCCunannounced.xml"), guard(3));
        Files.writeString(guard, guard(2));

        Workspace saved = loader.reload(Map.of(), Set.of(level.resolve("save.tmp"), guard));
        assertThat(saved.files()).extracting(Resource::name).containsExactly(GUARD);
        assertThat(health(saved.scope())).isEqualTo("2");

        Files.delete(guard);
        Files.delete(level);
        assertThat(loader.reload(Map.of(), Set.of(level)).files())
                .extracting(Resource::name)
                .containsExactly("ONCCunannounced");
    }

    private static String guard(int health) {
        return TestData.read(TestData.level0(GUARD + ".xml")).replace("<Health>80<", "<Health>" + health + "<");
    }

    private static String patch(String options) {
        return "@XML_TOOLS Version \"2.0\"\n@COMMAND Options \"" + options + " -e Health\"\n";
    }

    private static String health(ReferenceScope scope) {
        return scope.resource(CharacterClass.class, GUARD)
                .found()
                .orElseThrow()
                .node()
                .child("Health")
                .text();
    }
}

package aiprof.cli.command.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aiprof.cli.Run;
import aiprof.model.authoring.pack.PackagePlan;
import aiprof.model.mechanics.moves.AttackGeometry;
import aiprof.model.profile.animation.Animation;
import aiprof.model.testing.TestData;
import aiprof.model.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Small inputs, each with what OniSplit made of it. */
class FormatFaultsTest {
    private static final Path FAULTS = TestData.ROOT.resolve("faults");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rejected-import-and-frames",
                "rejected-import-path-child",
                "rejected-overlay-no-velocities",
                "keyframe-gap"
            })
    void whatOniSplitRejectsIsAnError(String name) {
        Run run = Run.of("validate", FAULTS.resolve(name));

        assertThat(run.exit()).isOne();
        assertThat(run.out().replaceAll("\\s+", " ")).contains("OniSplit rejects");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "emitter-probability",
                "vector-particle",
                "realworld-no-heights",
                "unknown-particle-action",
                "tram-hundredths",
                "dae-twin-ignored"
            })
    void aFileAndItsOwnBinaryAreSound(String name) throws IOException {
        try (Stream<Path> files = Files.list(FAULTS.resolve(name))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.copy(file, folder.resolve(file.getFileName()));
            }
        }
        Run run = Run.of("validate", folder);

        assertThat(run.exit()).as(run.out()).isZero();
        assertThat(run.out()).doesNotContain("stale-binary");
    }

    @ParameterizedTest
    @CsvSource({"import-extents-no-ring, attack-reach", "direct-link-xml, bad-link"})
    void theXmlGetsTheFindingThatItsBinaryGets(String name, String rule) {
        for (String file : List.of("TRAMx.xml", "TRAMx.oni")) {
            assertThat(Run.of("validate", FAULTS.resolve(name).resolve(file)).out())
                    .contains("error[" + rule + "]");
        }
    }

    @ParameterizedTest
    @CsvSource({"tram-hundredths, TRAMDOCKCOMcomb_p", "vector-particle, BINA3RAPdk_mortar_p01"})
    void oneChangeToAnExportIsOneCommand(String name, String resource) {
        Path output = folder.resolve("21000Mod");
        Run.of(
                "pack",
                FAULTS.resolve(name + "/mod"),
                "-o",
                output,
                "--base",
                FAULTS.resolve(name).resolve(resource + ".oni"));

        assertThat(output.resolve("patches/common/level0_Final/" + resource + ".oni-patch"))
                .content()
                .hasLineCount(2)
                .contains("@COMMAND");
    }

    @Test
    void anImportedAnimationHasTheFramesOfItsBinaryUntilItsAttacksChange() throws IOException {
        Path mod = TestData.copy(FAULTS.resolve("dae-twin-ignored"), folder);
        Files.delete(mod.resolve("export/TRAMDOCKCOMcomb_p.xml"));
        Path source = mod.resolve("TRAMDOCKCOMcomb_p.xml");
        Animation compiled = punchIn(mod.resolve("TRAMDOCKCOMcomb_p.oni"));
        String stronger = TestData.read(source).replaceFirst("<HitPoints>\\d+", "<HitPoints>77");
        Files.writeString(source, stronger);

        assertThat(punchIn(mod).frameCount()).isPositive().isEqualTo(compiled.frameCount());
        assertThat(AttackGeometry.of(punchIn(mod))).isPresent().isEqualTo(AttackGeometry.of(compiled));
        assertThat(punchIn(mod).blows().get(0).hitPoints().is(77)).isTrue();

        Files.writeString(source, stronger.replaceFirst("<Direction>\\w+", "<Direction>Left"));

        assertThat(punchIn(mod).frameCount()).isZero();
    }

    private static Animation punchIn(Path mod) {
        return Workspace.load(List.of(mod), List.of())
                .scope()
                .resource(Animation.class, "TRAMDOCKCOMcomb_p")
                .found()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1252, Dock_Hold, 0",
        "iso-8859-1, Dock_Hold, 0",
        "windows-1252, Caf\u00e9, 1",
        "utf-16, Dock_Hold, 1"
    })
    void aByteOrderMarkMayContradictTheDeclarationWhileAllIsAscii(String encoding, String name, int exit)
            throws IOException {
        String text = TestData.read(TestData.level0("BINACJBOCombat.xml"));
        Path file = Files.writeString(
                folder.resolve("BINACJBOCombat.xml"),
                text.replace("utf-8", encoding).replace("Dock_Hold", name));

        assertThat(text).startsWith("\uFEFF");
        assertThat(Run.of("validate", file).exit()).isEqualTo(exit);
    }

    static Stream<Path> binaries() {
        return Stream.of("rich", "faults")
                .flatMap(name -> TestData.filesUnder(TestData.ROOT.resolve(name)).stream())
                .filter(file -> file.toString().endsWith(".oni") && Files.exists(exportOf(file)));
    }

    @ParameterizedTest
    @MethodSource("binaries")
    void anUneditedExportOverItsOwnBinaryPacksToNothing(Path oni) throws IOException {
        Path mod = Files.createDirectory(folder.resolve("mod"));
        Files.copy(exportOf(oni), mod.resolve(exportOf(oni).getFileName()));
        Workspace workspace = Workspace.load(List.of(mod), List.of(oni));

        assertThatThrownBy(() -> PackagePlan.of(workspace, mod, "21000Mod", true, Set.of(), path -> false))
                .hasMessageContaining("every resource is just as the game has it");
    }

    private static Path exportOf(Path oni) {
        String name = oni.getFileName().toString().replace(".oni", ".xml");
        return oni.startsWith(FAULTS)
                ? oni.resolveSibling("export").resolve(name)
                : TestData.ROOT.resolve("rich/xml").resolve(name);
    }
}

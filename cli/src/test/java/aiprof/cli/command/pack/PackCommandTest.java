package aiprof.cli.command.pack;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.Run;
import aiprof.cli.command.ExitCode;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.testing.ParticleText;
import aiprof.model.testing.TestData;
import aiprof.model.workspace.Workspace;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PackCommandTest {
    private static final Path DAT = TestData.GAME.resolve("dat");
    private static final Path ONI = TestData.GAME.resolve("oni");
    private static final String PATCHES = "patches/common/level0_Final/";
    private static final String BINARIES = "oni/common/level0_Final/";

    @TempDir
    Path folder;

    @Test
    void withNoBaseEverythingCompilesToOniSplitsBytes() throws IOException {
        TestData.copy(TestData.GAME_XML, mod());
        for (Path oni : TestData.filesUnder(ONI)) {
            if (oni.getFileName().toString().matches("TRAM.*")) {
                Files.copy(oni, mod().resolve(ONI.relativize(oni)));
            }
        }
        assertThat(Run.of("pack", mod(), "-o", output()).exit()).isZero();
        assertThat(packed()).hasSize(TestData.filesUnder(ONI).size() + 1);
        assertThat(TestData.filesUnder(ONI))
                .allSatisfy(oni -> assertThat(output().resolve("oni/common").resolve(ONI.relativize(oni)))
                        .hasSameBinaryContentAs(oni));
        assertThat(TestData.read(output().resolve("Mod_Info.cfg")))
                .contains("AEInstallVersion -> 2.0\n", "NameOfMod -> Tough Guards\n");
    }

    @Test
    void changesBecomePatchesAndWhatIsUnchangedIsLeftOut() throws IOException {
        TestData.copy(TestData.GAME_XML, mod());
        source("level0_Final/ONCCdock_guard.xml", "ONCCdock_guard.xml", "<Health>80<", "<Health>95<");
        source("level0_Final/ONCCdock_captain.xml", "ONCCdock_guard.xml", "<Health>80<", "<Health>200<");
        source("level0_Final/TRAMDKHVCOMcomb_p.xml", "TRAMDKHVCOMcomb_p.xml", "<HitPoints>8<", "<HitPoints>9<");
        assertThat(pack().out()).contains("Left out 64 resources");
        assertThat(packed())
                .containsExactlyInAnyOrder(
                        "Mod_Info.cfg",
                        BINARIES + "ONCCdock_captain.oni",
                        PATCHES + "ONCCdock_guard.oni-patch",
                        PATCHES + "TRAMDKHVCOMcomb_p.oni-patch");
        Workspace installed = Workspace.load(List.of(output()), List.of(DAT));
        assertThat(installed
                        .scope()
                        .named(CharacterClass.class, "dock_guard")
                        .found()
                        .orElseThrow()
                        .node()
                        .child("Health")
                        .text())
                .isEqualTo("95");
        assertThat(Run.of("validate", output(), "--base", DAT, "--require-checked")
                        .exit())
                .isZero();
    }

    @Test
    void aChangedRotationKeyIsNeverDropped() throws IOException {
        Path source = source("TRAMDOCKrun.xml", "TRAMDOCKrun.xml", "<EKey>17 0 0 0", "<EKey>17 0 5 0");
        Run run = pack();
        assertThat(run.exit()).isEqualTo(ExitCode.CANNOT_RUN);
        assertThat(run.err()).contains("OniSplit -create " + mod() + " " + source);
        assertThat(output()).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({"<HitPoints>8<, <HitPoints>9<", "<EKey>24 0 0 0, <EKey>24 0 5 0"})
    void anOutdatedBinaryIsNotShipped(String before, String after) throws IOException {
        source("TRAMjab.xml", "TRAMDKHVCOMcomb_p.xml", before, after);
        Files.copy(ONI.resolve("level0_Final/TRAMDKHVCOMcomb_p.oni"), mod().resolve("TRAMjab.oni"));
        assertThat(pack().err()).contains("out of date", "OniSplit -create");
    }

    @ParameterizedTest
    @CsvSource({
        "ONWCdk_pistol.xml, M3GMdk_pistol, pistol.dae, its mesh is in 'pistol.dae'",
        "ONWCdk_pistol.xml, TXMPdk_pistol_icon, icon.tga, there is no TXMPicon.oni",
        "BINACJBOCombat.xml, </Objects>, <FURN Id=\"9\" /></Objects>, it holds a FURN"
    })
    void whatWouldBeLostInCompilingStopsIt(String name, String before, String after, String reason) throws IOException {
        source(name, name, before, after);
        assertThat(pack().err()).contains(reason, "OniSplit -create");
    }

    @Test
    void anExportedWeaponIsPatchedOverTheGamesMesh() throws IOException {
        String mesh =
                "<M3GM id=\"1\"><Points /><VertexNormals /><FaceNormals /><TextureCoordinates /><TriangleStrips /><FaceNormalIndices /><Texture /></M3GM></Oni>";
        String weapon = TestData.read(TestData.level0("ONWCdk_pistol.xml"));
        Path game = TestData.copy(TestData.GAME_XML, folder.resolve("game"));
        Files.writeString(
                game.resolve("level0_Final/ONWCdk_pistol.xml"),
                weapon.replace("M3GMdk_pistol", "#1").replace("</Oni>", mesh));
        Path index = folder.resolve("game.index");
        Run.of("index", "--values", "--base", game, "-o", index);
        write(
                "ONWCdk_pistol.xml",
                weapon.replace("M3GMdk_pistol", "ONWCdk_pistol_1.dae").replaceFirst("<MaxShots>\\d+", "<MaxShots>77"));
        for (Path base : List.of(game, index)) {
            assertThat(Run.of("pack", mod(), "-o", output(), "--base", base).out())
                    .contains("keeps the game's mesh");
            assertThat(TestData.read(output().resolve(PATCHES + "ONWCdk_pistol.oni-patch")))
                    .contains("77")
                    .doesNotContain("Geometry");
        }
    }

    @Test
    void aChangedRangeOfColorsIsNeverDropped() throws IOException {
        String name = "BINA3RAPdk_launcher_p01.xml";
        String tinted = TestData.read(TestData.level0(name))
                .replace(
                        "<Variables />",
                        "<Variables><Color Name=\"tint\"><Random Min=\"0 0 0\" Max=\"9 9 9\" /></Color></Variables>");
        Path game =
                Files.writeString(Files.createDirectory(folder.resolve("game")).resolve(name), tinted);
        write(name, tinted.replace("9 9 9", "200 9 9"));
        assertThat(Run.of("pack", mod(), "-o", output(), "--base", game).exit()).isZero();
        assertThat(TestData.read(output().resolve(PATCHES + "BINA3RAPdk_launcher_p01.oni-patch")))
                .contains("Max=\"200 9 9\"");
    }

    @Test
    void aBinaryThatIsOlderThanItsModelIsNotShipped() throws IOException {
        source("ONWCdk_pistol.xml", "ONWCdk_pistol.xml", "M3GMdk_pistol", "dk_pistol.dae");
        Path model = write("dk_pistol.dae", "<COLLADA />");
        Files.copy(ONI.resolve("level0_Final/ONWCdk_pistol.oni"), mod().resolve("ONWCdk_pistol.oni"));
        assertThat(Run.of("pack", mod(), "-o", output()).out()).contains("not compared with 'dk_pistol.dae'");

        Files.setLastModifiedTime(
                model, FileTime.fromMillis(Files.getLastModifiedTime(model).toMillis() + 3_600_000));
        assertThat(Run.of("pack", mod(), "-o", output()).err()).contains("out of date", "OniSplit -create");
    }

    @ParameterizedTest
    @CsvSource({"152, 0", "153, 1"})
    void aParticleMustFitItsSizeField(int actions, int exit) throws IOException {
        write(
                "BINA3RAPbig.xml",
                ParticleText.named("big")
                        .on("Create", Collections.nCopies(actions, "Hide").toArray(String[]::new))
                        .toString());
        Run run = pack();
        assertThat(run.exit()).isEqualTo(exit);
        assertThat(run.out().contains("has room for 65535")).isEqualTo(exit == 1);
    }

    @Test
    void errorsStopIt() throws IOException {
        source("ONCCdock_guard.xml", "ONCCdock_guard.xml", "<Health>80<", "<Health>8o<");
        Run run = pack();
        assertThat(run.exit()).isEqualTo(ExitCode.GATE_FAILED);
        assertThat(run.out()).contains("bad-number");
        assertThat(output()).doesNotExist();
    }

    @Test
    void aPlainIndexIsNotEnoughForAPatch() throws IOException {
        tougherGuard();
        Path index = folder.resolve("game.index");
        Run.of("index", "--base", DAT, "-o", index);
        assertThat(Run.of("pack", mod(), "-o", output(), "--base", index).err()).contains("--values", "--whole");
        assertThat(Run.of("pack", mod(), "-o", output(), "--base", index, "--whole")
                        .exit())
                .isZero();
        assertThat(packed()).contains(BINARIES + "ONCCdock_guard.oni");
    }

    @Test
    void theModsOwnFilesAreCopied() throws IOException {
        tougherGuard();
        write("Mod_Info.cfg", "AEInstallVersion -> 2.0\nCreator -> Mai\n");
        write("bsl/common/EnvWarehouse/main.bsl", "func main {}");
        write("bsl/.DS_Store", "");
        write("notes.xml", "<notes />");
        Files.copy(
                ONI.resolve("level0_Final/TRAMDOCKrun.oni"),
                Files.createDirectories(mod().resolve("mac_only/level3_final")).resolve("TRAMdash.oni"));
        assertThat(pack().exit()).isZero();
        assertThat(packed())
                .containsExactlyInAnyOrder(
                        "Mod_Info.cfg",
                        "bsl/common/EnvWarehouse/main.bsl",
                        "oni/mac_only/level3_Final/TRAMdash.oni",
                        PATCHES + "ONCCdock_guard.oni-patch");
        assertThat(TestData.read(output().resolve("Mod_Info.cfg"))).contains("Mai");
    }

    @ParameterizedTest
    @ValueSource(strings = {"steel.xml", "TXMPsteel.xml"})
    void aTextureIsTakenFromTheBinaryBesideIt(String name) throws IOException {
        write(name, "<Oni><TXMP id=\"0\"><Width>8</Width></TXMP></Oni>");
        assertThat(pack().err()).contains("OniSplit -create");
        byte[] texture = Files.readAllBytes(ONI.resolve("level0_Final/ONCVdock_guard.oni"));
        System.arraycopy("PMXT".getBytes(StandardCharsets.US_ASCII), 0, texture, 64, 4);
        Files.write(mod().resolve("TXMPsteel.oni"), texture);
        assertThat(pack().exit()).isZero();
        assertThat(packed()).containsExactlyInAnyOrder("Mod_Info.cfg", BINARIES + "TXMPsteel.oni");
    }

    @Test
    void twoSourcesForOneResourceAreRefused() throws IOException {
        tougherGuard();
        source("old/ONCCdock_guard.xml", "ONCCdock_guard.xml", "<Health>80<", "<Health>80<");
        assertThat(pack().out()).contains("conflicting-copies");
        Files.writeString(mod().resolve("aiprof.toml"), "ignore = 'conflicting-copies'");
        assertThat(pack().err()).contains("copies of ONCCdock_guard that differ");
    }

    @Test
    void packingAgainReplacesOnlyItsOwnWork() throws IOException {
        Path guard = tougherGuard();
        pack();
        Files.move(guard, guard.resolveSibling("ONCCdock_captain.xml"));
        assertThat(pack().exit()).isZero();
        assertThat(packed()).containsExactlyInAnyOrder("Mod_Info.cfg", BINARIES + "ONCCdock_captain.oni");

        Files.writeString(output().resolve("Mod_Info.cfg"), "Creator -> Mai");
        assertThat(pack().err()).contains("'Mod_Info.cfg'", "left as it was");
        assertThat(output().resolve("Mod_Info.cfg")).hasContent("Creator -> Mai");
        Path foreign = Files.copy(TestData.MODS.resolve("11200FastPlasma.zip"), folder.resolve("11200FastPlasma.zip"));
        assertThat(Run.of("pack", mod(), "-o", foreign, "--base", DAT).exit()).isEqualTo(ExitCode.CANNOT_RUN);
        assertThat(Run.of("pack", mod(), "-o", mod(), "--base", DAT).exit()).isEqualTo(ExitCode.CANNOT_RUN);
        assertThat(foreign).hasSameBinaryContentAs(TestData.MODS.resolve("11200FastPlasma.zip"));
    }

    @Test
    void earlierPackagesInsideTheModAreNoSources() throws IOException {
        tougherGuard();
        Path zip = mod().resolve("dist/21000ToughGuards.zip");
        Run.of("pack", mod(), "-o", zip, "--base", DAT);
        byte[] first = Files.readAllBytes(zip);
        assertThat(Run.of("pack", mod(), "-o", mod().resolve("dist/21000ToughGuards"), "--base", DAT)
                        .exit())
                .isZero();
        assertThat(Run.of("pack", mod(), "-o", zip, "--base", DAT).exit()).isZero();
        assertThat(zip).hasBinaryContent(first);
        assertThat(Workspace.load(List.of(zip), List.of(DAT)).patched()).hasSize(1);
    }

    private Path mod() {
        return folder.resolve("mod");
    }

    private Path output() {
        return folder.resolve("21000ToughGuards");
    }

    private Run pack() {
        return Run.of("pack", mod(), "-o", output(), "--base", DAT);
    }

    private List<String> packed() {
        return TestData.filesUnder(output()).stream()
                .map(file -> output().relativize(file).toString().replace('\\', '/'))
                .filter(path -> !path.startsWith("."))
                .toList();
    }

    private Path tougherGuard() throws IOException {
        return source("ONCCdock_guard.xml", "ONCCdock_guard.xml", "<Health>80<", "<Health>95<");
    }

    private Path source(String path, String sample, String before, String after) throws IOException {
        String text = TestData.read(TestData.level0(sample));
        assertThat(text).contains(before);
        return write(path, text.replace(before, after));
    }

    private Path write(String path, String text) throws IOException {
        Files.createDirectories(mod().resolve(path).getParent());
        return Files.writeString(mod().resolve(path), text);
    }
}

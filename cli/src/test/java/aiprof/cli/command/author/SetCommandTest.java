package aiprof.cli.command.author;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.Run;
import aiprof.model.testing.TestData;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SetCommandTest {
    private static final String GUARD =
            TestData.read(TestData.level0("ONCCdock_guard.xml")).replace("<Health>80<", "<Health> 80 <!-- was 60 --><");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"UTF-8,utf-8", "UTF-16LE,utf-16", "UTF-16BE,utf-16"})
    void changesOnlyTheValuesCharacters(Charset charset, String declared) throws IOException {
        String before = GUARD.replace("utf-8", declared).replace("\n", "\r\n");
        Path file = Files.writeString(folder.resolve("ONCCguard.xml"), before, charset);
        Run run = Run.of(
                "set",
                file,
                "Health=120",
                "CentralMax=30deg",
                "DazedMinFrames=1.5s",
                "Flags=-ShootDodge",
                "Flags=+NoStartleAnim");
        assertThat(run.out()).contains("Health 80 -> 120", "DazedMinFrames 60 (1 s) -> 90 (1.5 s)");
        assertThat(file)
                .hasBinaryContent(before.replace("> 80 <", "> 120 <")
                        .replace("0.766044", "0.866025")
                        .replace("<DazedMinFrames>60", "<DazedMinFrames>90")
                        .replace("EnableMeleeFireDodge ShootDodge", "NoStartleAnim EnableMeleeFireDodge")
                        .getBytes(charset));
    }

    @Test
    void refusesANewErrorButNotAnOldOne() throws IOException {
        String broken = GUARD.replace("<PredictAmount>0.8", "<PredictAmount>0,8");
        Path file = Files.writeString(folder.resolve("ONCCguard.xml"), broken);
        Run refused = Run.of("set", file, "Health=5", "PeripheralDistance=50m");
        assertThat(refused.exit()).isEqualTo(1);
        assertThat(refused.out()).contains("peripheral-beyond-central").doesNotContain("bad-number");
        assertThat(file).hasContent(broken);
        assertThat(Run.of("set", file, "PeripheralDistance=50m", "CentralDistance=50m")
                        .exit())
                .isZero();
        assertThat(Run.of("set", file, "PredictAmount=0.8").exit()).isZero();
        assertThat(TestData.read(file)).contains("<PredictAmount>0.8<", "<PeripheralDistance>500<");
    }

    @Test
    void picksOneProfileOfAList() throws IOException {
        Path file =
                Files.copy(TestData.level0("BINACJBOMelee Profile.xml"), folder.resolve("BINACJBOMelee Profile.xml"));
        String before = TestData.read(file);
        assertThat(Run.of("set", file, "Notice=1").err()).contains("--profile", "DOCK_Brawler");
        Run.of("set", file, "--profile", "10", "Technique[Jab]/MaxRunInDist=2.5m");
        assertThat(TestData.read(file)).isEqualTo(before.replaceFirst("MaxRunInDist=\"20\"", "MaxRunInDist=\"25\""));
    }

    @Test
    void neverWritesIntoABinary() throws IOException {
        Path original = TestData.GAME.resolve("oni/level0_Final/ONCCdock_guard.oni");
        Path file = Files.copy(original, folder.resolve("ONCCdock_guard.oni"));
        assertThat(Run.of("set", file, "Health=1").exit()).isEqualTo(2);
        assertThat(file).hasSameBinaryContentAs(original);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void keepsPermissionsAndLinks() throws IOException {
        Path real =
                Files.writeString(Files.createDirectory(folder.resolve("real")).resolve("ONCCguard.xml"), GUARD);
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("ONCCguard.xml"), real);
        Run.of("set", link, "Health=1");
        assertThat(link).isSymbolicLink();
        assertThat(TestData.read(real)).contains("<Health> 1 <");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-r-----");
    }
}

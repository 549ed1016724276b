package aiprof.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.Run;
import aiprof.model.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class BaseGameWriteTest {
    private static final String UNTIDY =
            TestData.read(TestData.level0("ONCCdock_guard.xml")).replace("    ", "\t");
    private static final String FIXABLE = UNTIDY.replace("0.55<", "0,55<");

    @TempDir
    Path folder;

    private Path game;
    private Path original;

    @BeforeEach
    void makeGame() throws IOException {
        game = folder.resolve("game");
        original = Files.createDirectories(game.resolve("level0_Final")).resolve("ONCCdock_guard.xml");
        Files.writeString(original, FIXABLE);
        Files.writeString(folder.resolve("aiprof.toml"), "base = [\"game\"]\n");
    }

    @Test
    void aPathIntoTheGameIsRefused() {
        assertRefused(original);
        assertRefused(game.resolve("level0_Final"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkIntoTheGameIsRefused() throws IOException {
        Path mod = Files.createDirectory(folder.resolve("mod"));
        Files.createSymbolicLink(mod.resolve("ONCCdock_guard.xml"), original);
        assertRefused(mod);
    }

    @Test
    void aModThatIsKeptInTheGamesFolderIsWritten() throws IOException {
        Path mod = Files.createDirectory(game.resolve("my-mod"));
        Path own = Files.writeString(mod.resolve("ONCCmine.xml"), FIXABLE);
        Run.of("validate", "--fix", mod);
        assertThat(TestData.read(own)).isEqualTo(UNTIDY);
        assertThat(Run.of("fmt", mod).exit()).isZero();
    }

    private void assertRefused(Path path) {
        for (Run run : new Run[] {Run.of("validate", "--fix", path), Run.of("fmt", path)}) {
            assertThat(run.exit()).isEqualTo(ExitCode.CANNOT_RUN);
            assertThat(run.err()).contains("is a part of the base game");
        }
        assertThat(TestData.read(original)).isEqualTo(FIXABLE);
    }
}

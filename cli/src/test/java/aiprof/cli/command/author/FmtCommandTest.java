package aiprof.cli.command.author;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.Run;
import aiprof.model.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FmtCommandTest {
    private static final String VARIANT = TestData.read(TestData.level0("ONCVdock_boss.xml"));

    @TempDir
    Path folder;

    @Test
    void theSampleGameIsAlreadyFormatted() {
        assertThat(Run.of("fmt", "--check", TestData.GAME_XML))
                .isEqualTo(new Run(0, "0 files would be reformatted, 66 unchanged." + System.lineSeparator(), ""));
    }

    @Test
    void checkFailsAndWritesNothingUntilTheFileIsFormatted() throws IOException {
        Path file = Files.writeString(folder.resolve("ONCVa.xml"), VARIANT.replace("    ", "\t"));
        assertThat(Run.of("fmt", "--check", folder).exit()).isEqualTo(1);
        assertThat(TestData.read(file)).contains("\t");
        assertThat(Run.of("fmt", folder).exit()).isZero();
        assertThat(TestData.read(file)).isEqualTo(VARIANT);
    }

    @Test
    void refusesAFileWhoseMeaningIsInDoubt() throws IOException {
        String stray = VARIANT.replace("</ParentVariant>", "</ParentVariant> my note");
        Path file = Files.writeString(folder.resolve("ONCVa.xml"), stray);
        Run run = Run.of("fmt", file);
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).contains("my note", "1 refused");
        assertThat(TestData.read(file)).isEqualTo(stray);
    }
}

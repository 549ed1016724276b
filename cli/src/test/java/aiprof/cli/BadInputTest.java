package aiprof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.report.Terminal;
import aiprof.model.testing.TestData;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Input past a limit, and a world that fails, end in a message. */
class BadInputTest {
    private static final String GUARD = TestData.read(TestData.level0("ONCCdock_guard.xml"));

    @TempDir
    Path folder;

    private Run validate(String name, String text) throws IOException {
        return Run.of("validate", Files.writeString(folder.resolve(name), text));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <FallGravity> | <a/>         | 500000 | more than 500000 elements and attributes
            <FallGravity> | <a/>         | 1000   | <AirConstants> holds more than 1000 elements
            <AIWeaponSkill> | x<a/>      | 10001  | more than 10000 mistakes
            <AIWeaponSkill> | <AIWeaponSkill/> | 20000 | More than 100000 fields are missing
            0.55<         | 1            | 10000  | FallGravity is longer than 10000 characters
            0.55<         | 1<!---->     | 200000 | FallGravity is longer than 10000 characters
            """)
    void aFloodIsRefused(String before, String piece, int times, String message) throws IOException {
        Run run = validate("ONCCx.xml", GUARD.replaceFirst(before, piece.repeat(times) + before));
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).contains(message);
    }

    @Test
    void aNoBreakSpaceIsToldFromASpace() throws IOException {
        assertThat(validate("ONCCx.xml", GUARD.replace("0.55<", "0.\u00a055<")).out())
                .contains("'0.\\u00a055'");
    }

    @Test
    void aListOfTooManyProfilesIsRefused() throws IOException {
        assertThat(validate("BINACJBOCombat.xml", "<Oni><Objects>" + "<CMBT/>".repeat(5001) + "</Objects></Oni>")
                        .out())
                .contains("more than 5000 profiles");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void linksThatMultiplyFoldersAreRefused() throws IOException {
        for (int depth = 0; depth < 30; depth++) {
            Path level = Files.createDirectory(folder.resolve("d" + depth));
            Files.createSymbolicLink(level.resolve("a"), Path.of("../d" + (depth + 1)));
            Files.createSymbolicLink(level.resolve("b"), Path.of("../d" + (depth + 1)));
        }
        Run run = Run.of("validate", folder.resolve("d0"));
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("lead to the same folders");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "validate --base= . | A path cannot be empty",
                "validate --base a%b . | cannot be a path",
                "show a%b.xml | cannot be a path",
                "duel a b --duels x%y | aiprof duel --help"
            })
    void anAbsurdArgumentIsNamed(String line, String message) {
        Run run = Run.of((Object[]) line.replace('%', '\0').split(" "));
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(message).doesNotContain("Exception", "\0");
    }

    @Test
    void anArenaThatCannotBeReadSaysWhy() throws IOException {
        Path arena = Files.writeString(folder.resolve("room.xml"), "<Arena><Size>");
        assertThat(Run.of("duel", "dock_guard", "dock_guard", "--in", TestData.GAME_XML, "--arena", arena)
                        .err())
                .contains("ends before <Size> is closed");
    }

    @Test
    void resultsThatCannotBeWrittenFailTheRun() {
        assertThat(explainInto(new IOException("No space left on device"))).contains("could not be written");
    }

    @Test
    void runningOutOfMemoryOrStackIsExplained() {
        assertThat(explainInto(new OutOfMemoryError())).contains("ran out of memory");
        assertThat(explainInto(new StackOverflowError())).contains("nested too deeply");
        assertThat(Terminal.describe(new IllegalStateException(new OutOfMemoryError())))
                .contains("ran out of memory");
    }

    private static String explainInto(Throwable failure) {
        Writer failing = new Writer() {
            @Override
            public void write(char[] text, int offset, int length) throws IOException {
                if (failure instanceof IOException refusal) {
                    throw refusal;
                }
                throw (Error) failure;
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        };
        StringWriter err = new StringWriter();
        assertThat(Main.run(new Terminal(new PrintWriter(failing), new PrintWriter(err), false, Map.of()), "explain"))
                .isEqualTo(2);
        assertThat(err.toString()).hasLineCount(1);
        return err.toString();
    }
}

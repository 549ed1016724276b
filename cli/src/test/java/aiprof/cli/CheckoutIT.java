package aiprof.cli;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.Shell.Outcome;
import aiprof.model.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The launcher in a checkout, with stand-ins for Maven and Java that show how they were called. */
@DisabledOnOs(OS.WINDOWS)
class CheckoutIT {
    private static final String BUILDING = "Building aiprof...\n";

    @TempDir
    Path home;

    private Path checkout;
    private Path launcher;
    private Path source;
    private Shell shell;

    @BeforeEach
    void makeCheckout() throws IOException {
        checkout = home.resolve("my chéckout");
        launcher = checkout.resolve("aiprof");
        source = checkout.resolve("cli/src/main/resources/a.txt");
        for (String file :
                List.of("aiprof", "packaging/build.sh", "pom.xml", "cli/pom.xml", "examples/ci/gitlab-ci.yml")) {
            Files.createDirectories(checkout.resolve(file).getParent());
            Files.copy(TestData.REPOSITORY.resolve(file), checkout.resolve(file), COPY_ATTRIBUTES);
        }
        Files.createDirectories(source.getParent());
        Files.writeString(source, "a");
        Shell.script(home.resolve("bin/java"), "printf '%s\\n' \"$@\"");
        Shell.script(home.resolve("bin/mvn"), """
                printf '\\033[0m'
                sleep "${BUILD_SECONDS:-0}"
                [ -z "$BROKEN" ] || { echo "[ERROR] $BROKEN"; exit 1; }
                mkdir -p cli/target/quick/classes
                cp -R cli/src/main/resources/. cli/target/quick/classes
                touch cli/target/quick/aiprof.jar
                """);
        shell = Shell.in(home).with("JAVA_HOME", home).with("PATH", home.resolve("bin") + ":" + System.getenv("PATH"));
    }

    @Test
    void buildsOnceAndPassesArgumentsOnUnchanged() throws IOException {
        assertThat(shell.run(launcher).err()).isEqualTo(BUILDING);
        Outcome again = shell.run(launcher, "a b", "", "*");
        assertThat(again.err()).isEmpty();
        assertThat(again.out().lines().toList())
                .endsWith("-jar", checkout.toRealPath() + "/cli/target/aiprof.jar", "a b", "", "*");
    }

    @Test
    void runsThroughAChainOfRelativeLinks() throws IOException {
        Files.createSymbolicLink(home.resolve("bin/first"), Path.of("../my chéckout/aiprof"));
        Files.createSymbolicLink(home.resolve("second"), Path.of("bin/first"));
        assertThat(shell.run("./second").out()).contains("my chéckout/cli/target/aiprof.jar");
    }

    @Test
    void buildsAgainAfterAnEdit() throws IOException {
        buildLongAgo();
        Files.writeString(source, "b");
        assertThat(shell.run(launcher).err()).isEqualTo(BUILDING);
    }

    @Test
    void buildsAgainWithoutADeletedFile() throws IOException {
        buildLongAgo();
        Files.delete(source);
        assertThat(shell.run(launcher).err()).isEqualTo(BUILDING);
        assertThat(checkout.resolve("cli/target/quick/classes/a.txt")).doesNotExist();
    }

    @Test
    void aFileFromTheFutureCausesOnlyOneBuild() throws IOException {
        Files.setLastModifiedTime(source, FileTime.from(Instant.now().plus(Duration.ofDays(1))));
        shell.run(launcher);
        assertThat(shell.run(launcher).err()).isEmpty();
    }

    @Test
    void twoFirstRunsShareOneBuild() throws IOException {
        Shell slow = shell.with("BUILD_SECONDS", "0.3");
        CompletableFuture<Outcome> first = slow.start(launcher);
        List<Outcome> both = List.of(slow.run(launcher), first.join());
        assertThat(both).extracting(Outcome::exit).containsOnly(0);
        assertThat(both).extracting(Outcome::err).containsExactlyInAnyOrder(BUILDING, "");
    }

    @Test
    void aKilledBuildDoesNotBlockTheNext() throws IOException {
        Files.createDirectories(checkout.resolve("cli/target"));
        shell.run("sh", "-c", "echo $$ >\"$0\"", checkout.resolve("cli/target/build.lock"));
        assertThat(shell.run(launcher).err()).isEqualTo(BUILDING);
    }

    @Test
    void aFailedBuildShowsMavensWordsWithoutEscapes() throws IOException {
        Outcome outcome = shell.with("BROKEN", "no such symbol").run(launcher);
        assertThat(outcome.exit()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains("no such symbol", "the build failed").doesNotContain("\033");
    }

    @Test
    void aWrongJavaHomeIsNamed() throws IOException {
        Outcome outcome = shell.with("JAVA_HOME", checkout).run(launcher);
        assertThat(outcome.exit()).isEqualTo(2);
        assertThat(outcome.err()).contains("JAVA_HOME is " + checkout);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            validate mod | 1
            explain tune | 1
            lsp | 1
            duel a b | 4
            duel a b --duels 50000 | 4
            diff a b --balance | 4
            playtest | 4
            tournament | 4
            """)
    void theSubcommandChoosesTheCompiler(String command, int tier) throws IOException {
        Object[] words = Stream.concat(Stream.of(launcher), Stream.of(command.split(" ")))
                .toArray();
        assertThat(shell.run(words).out()).contains("-XX:TieredStopAtLevel=" + tier);
    }

    @Test
    void theUsersCollectorReplacesTheSerialOne() throws IOException {
        assertThat(shell.with("AIPROF_JAVA_OPTS", "-Xmx256m -XX:+UseG1GC")
                        .run(launcher)
                        .out()
                        .lines())
                .contains("-Xmx256m", "-XX:+UseG1GC")
                .doesNotContain("-XX:+UseSerialGC");
    }

    private void buildLongAgo() throws IOException {
        shell.run(launcher);
        shell.run("find", checkout, "-exec", "touch", "-t", "200101290000", "{}", "+");
        assertThat(shell.run(launcher).err()).isEmpty();
    }
}

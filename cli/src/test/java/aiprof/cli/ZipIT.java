package aiprof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.Shell.Outcome;
import aiprof.model.testing.TestData;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The release zip, unpacked into a folder with an awkward name and run with the real Java. */
@DisabledOnOs(OS.WINDOWS)
class ZipIT {
    private static final String RELEASE = System.getProperty("release.name");
    private static final Outcome VERSION = new Outcome(0, RELEASE.replaceFirst("-", " ") + "\n", "");
    private static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

    private static Path install;
    private static Path launcher;
    private static Path jar;

    @TempDir
    Path home;

    @BeforeAll
    static void unpack(@TempDir Path folder) throws IOException {
        install = Files.createDirectory(folder.resolve("Jürgen's tools"));
        launcher = install.resolve("aiprof");
        jar = install.resolve("aiprof.jar");
        Path file = Path.of(System.getProperty("release.folder"), RELEASE + ".zip");
        try (FileSystem zip = FileSystems.newFileSystem(file, Map.of("enablePosixFileAttributes", true))) {
            Path top = zip.getPath(RELEASE);
            for (Path entry : TestData.filesUnder(top)) {
                Path copy = install.resolve(top.relativize(entry).toString());
                Files.createDirectories(copy.getParent());
                Files.setPosixFilePermissions(Files.copy(entry, copy), Files.getPosixFilePermissions(entry));
            }
        }
    }

    @Test
    void holdsWhatUsersNeed() {
        assertThat(install.resolve("LICENSE")).isNotEmptyFile();
        assertThat(install.resolve("schemas")).isDirectoryContaining("glob:**.xsd");
        assertThat(install.resolve("aiprof.cmd")).content().startsWith("@echo off\r\n");
        assertThat(install.resolve("THIRD-PARTY.txt"))
                .content()
                .contains("info.picocli:picocli")
                .doesNotContain("junit");
        assertThat(install.resolve("licenses/jaxb-runtime/META-INF/NOTICE.md")).isNotEmptyFile();
    }

    @Test
    void checksAModWithANonAsciiNameUnderTheCLocale() throws IOException {
        TestData.copy(install.resolve("examples/pitfalls"), home.resolve("мой mod"));
        Outcome outcome = Shell.in(home).with("AIPROF_JAVA_OPTS", "-Xmx256m").run(launcher, "validate", "мой mod");
        assertThat(outcome.exit()).isEqualTo(1);
        assertThat(outcome.out())
                .contains("мой mod/level0_Final/ONCCranger.xml")
                .doesNotContain("\033");
        assertThat(outcome.err()).isEmpty();
    }

    @Test
    void theJarAloneFightsADuel() throws IOException {
        Path mod = TestData.copy(install.resolve("examples/clean-mod"), home.resolve("mod"));
        Outcome outcome = Shell.in(mod)
                .run(
                        JAVA,
                        "-XX:TieredStopAtLevel=1",
                        "-jar",
                        Files.copy(jar, home.resolve("aiprof.jar")),
                        "duel",
                        "gunner",
                        "scrapper",
                        "--duels",
                        "4",
                        "--html",
                        "duel.html");
        assertThat(outcome.exit()).as(outcome.err()).isZero();
        assertThat(outcome.out()).contains("gunner").doesNotContain("\033");
        assertThat(mod.resolve("duel.html")).isNotEmptyFile();
    }

    @Test
    void java8CanLoadTheMainClass() throws IOException {
        try (FileSystem contents = FileSystems.newFileSystem(jar)) {
            assertThat(Files.readString(contents.getPath("META-INF/MANIFEST.MF")))
                    .contains("Main-Class: aiprof.boot.Boot");
            ByteBuffer mainClass = ByteBuffer.wrap(Files.readAllBytes(contents.getPath("aiprof/boot/Boot.class")));
            assertThat(mainClass.getShort(6)).as("major version").isEqualTo((short) 52);
        }
    }

    @Test
    void trimmingTheJarLeftEveryClassThatAiprofNames() {
        StringWriter missing = new StringWriter();
        PrintWriter writer = new PrintWriter(missing, true);
        int exit = ToolProvider.findFirst("jdeps")
                .orElseThrow()
                .run(writer, writer, "--missing-deps", "-include", "aiprof\\..*", jar.toString());
        assertThat(missing.toString()).isBlank();
        assertThat(exit).isZero();
    }

    @Test
    void runsWhereTheCacheCannotBeMade() throws IOException {
        Path notAFolder = Files.createFile(home.resolve("file"));
        assertThat(Shell.in(home).with("HOME", notAFolder).run(launcher, "--version"))
                .isEqualTo(VERSION);
    }

    @Test
    void theArchiveIsMadeUsedAndExpiredInSilence() throws IOException {
        Path cache = Files.createDirectories(home.resolve(".cache/aiprof"));
        Files.write(
                cache.resolve("classes-1.txt"),
                List.of(home.resolve("uninstalled.jar").toString()));
        Files.writeString(cache.resolve("classes-1.jsa"), "");
        Files.writeString(cache.resolve("classes-draft-1.jsa"), "");
        // Java 17 leaves a jar's classes out of an archive where the jar's path has a space.
        Path plain = TestData.copy(install, home.resolve("plain")).resolve("aiprof");
        Shell shell = Shell.in(home).with("HOME", home);

        CompletableFuture<Outcome> first = shell.start(plain, "--version");
        assertThat(List.of(shell.run(plain, "--version"), first.join())).containsOnly(VERSION);
        assertThat(filesIn(cache, ".jsa"))
                .singleElement()
                .satisfies(archive -> assertThat(archive).isNotEmptyFile());
        assertThat(shell.with("AIPROF_JAVA_OPTS", "-Xlog:class+load")
                        .run(plain, "--version")
                        .out())
                .contains("aiprof.cli.Main source: shared objects file");

        // Java refuses a damaged archive, and without the note the next run makes another.
        Path note = filesIn(cache, ".txt").get(0);
        Path archive = filesIn(cache, ".jsa").get(0);
        Files.delete(archive);
        Files.writeString(archive, "damaged");
        assertThat(shell.run(plain, "--version")).isEqualTo(VERSION);
        assertThat(note).doesNotExist();
    }

    private static List<Path> filesIn(Path folder, String extension) {
        return TestData.filesUnder(folder).stream()
                .filter(file -> file.toString().endsWith(extension))
                .toList();
    }
}

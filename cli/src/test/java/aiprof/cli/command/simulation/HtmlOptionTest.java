package aiprof.cli.command.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.Main;
import aiprof.cli.Run;
import aiprof.cli.report.html.Pages;
import aiprof.model.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HtmlOptionTest {
    private static final String DUEL = "duel guard_charger brawler --duels 4";

    @TempDir
    Path folder;

    @Test
    void thePageHoldsTheReportItsPolicyAndTheLicenceAndIsTheSameEachTime() throws IOException {
        String page = Files.readString(Pages.write(folder, DUEL));

        assertThat(page)
                .contains(
                        "<h1>A: guard_charger against B: brawler</h1>",
                        "95% interval",
                        "Radius of a body",
                        "default-src &#39;none&#39;",
                        "Copyright 2010-2023 Mike Bostock");
        assertThat(Pages.write(folder, DUEL + " --threads 3")).hasContent(page);
        assertThat(folder.toFile().list()).containsExactly("report.html");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {DUEL + " --format json", DUEL + " --why Haymaker", "range guard_pistol --duels 1 --distance 5000"
            })
    void standardOutputIsAsWithoutIt(String line) {
        Path page = folder.resolve("report.html");
        Run without = Run.of(Stream.concat(Stream.of(line.split(" ")), Stream.of("--in", TestData.GAME_XML))
                .toArray());

        assertThat(Pages.run(line, page).out()).isNotEmpty().isEqualTo(without.out());
        assertThat(page).content().contains("name=\"replay-choice\"");
    }

    @ParameterizedTest
    @CsvSource({
        "ONCCguard.xml, is not a page that aiprof wrote",
        "index.html, is not a page that aiprof wrote",
        "missing/report.html, does not exist",
        "., is a folder"
    })
    void aWrongPlaceIsRefusedBeforeTheRun(String name, String message) throws IOException {
        Path profile = Files.writeString(folder.resolve("ONCCguard.xml"), "<Oni/>");
        Files.writeString(folder.resolve("index.html"), "<!DOCTYPE html><title>My mod</title>");

        Run run = Pages.run(DUEL, folder.resolve(name));

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(message);
        assertThat(run.out()).isEmpty();
        assertThat(profile).hasContent("<Oni/>");
    }

    @Test
    void aRunWithoutItLoadsNoneOfThePagesCode() throws IOException, InterruptedException {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        Process process = new ProcessBuilder(
                        java.toString(),
                        "-verbose:class",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "duel",
                        "default",
                        "default",
                        "--duels",
                        "2")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        List<String> loaded = process.inputReader().lines().toList();

        assertThat(process.waitFor()).isZero();
        assertThat(loaded)
                .filteredOn(line -> line.matches(
                        ".* (aiprof\\.cli\\.(.*\\.Html|report\\.(html|PageSections))|com\\.github\\.mustachejava).*"))
                .singleElement()
                .asString()
                .contains("HtmlOption");
    }
}

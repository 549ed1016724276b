package aiprof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No command replaces a file of another kind, and each replaces its own. */
class OverwriteTest {
    @TempDir
    Path folder;

    private Run run(String line, Path output) {
        return Run.of(Stream.of(line.split(" "))
                .map(word -> switch (word) {
                    case "OUT" -> output;
                    case "GAME" -> TestData.GAME_XML;
                    case "MOD" -> TestData.MODS.resolve("21700ToughGuards");
                    default -> word;
                })
                .toArray());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            index --base GAME -o OUT                                          | README.md
            validate MOD --baseline OUT --update-baseline                     | package.json
            pack MOD --base GAME -o OUT                                       | 21700ToughGuards.zip
            duel brawler guard_unarmed --duels 2 --in GAME --html OUT         | index.html
            range guard_pistol --duels 1 --in GAME --html OUT                 | index.html
            tournament brawler guard_unarmed --duels 2 --in GAME --html OUT   | index.html
            """)
    void keepsAForeignFileAndReplacesItsOwn(String line, String name) throws IOException {
        Path output = folder.resolve(name);
        for (String foreign :
                List.of("# My mod\n\nMade with aiprof-index 1.\n", "{\"name\": \"mod\"}", "<!DOCTYPE html><p>aiprof")) {
            Files.writeString(output, foreign);

            assertThat(run(line, output).exit()).isEqualTo(2);
            assertThat(output).hasContent(foreign);
        }
        Files.delete(output);

        assertThat(run(line, output).exit()).isZero();
        assertThat(run(line, output).exit()).isZero();
    }
}

package aiprof.validators.policy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import aiprof.model.source.UsageException;
import aiprof.model.workspace.Expectation;
import aiprof.model.workspace.ProjectScriptSettings;
import aiprof.validators.testing.Mod;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A mistake in the settings stops the run, so that it never loosens a gate. */
class ProjectConfigReaderTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            exlude = ['a']                       | Did you mean 'exclude'?
            fail_on = 'note'                     | Did you mean 'fail-on'?
            fail-on = 'never'                    | must be "note", "warning" or "error"
            version = 2                          | Upgrade aiprof
            version = '1.0'                      | not of the mod
            base = 3                             | needs some text
            base = "C:\\Games"                   | forward slashes
            base = "C:\\new"                     | forward slashes
            require-checked = 'yes'              | true or false
            exclude = ['[a']                     | not a pattern
            exclude = ['!a']                     | cannot start with
            ignore = ['bad-numbr']               | Did you mean 'bad-number'?
            rules = { bad-numbr = 'off' }        | Did you mean 'bad-number'?
            rules = { bad-number = false }       | must be "off"
            rules = { base = 'x' }               | Move it above
            rules = ['bad-number']               | must be a table
            [[override]]                         | needs the files
            override = { paths = 'a', rule = 1 } | Did you mean 'rules'?
            base 'x'                             | expected
            scripts.level = 2                    | Did you mean 'levels'?
            scripts.levels.dock = 0              | a number without quotes
            scripts.levels.dock = 1000           | a number without quotes
            scripts.declare = 'int ('            | not a declaration
            expect = { enemy = 'a' }             | expects nothing
            expect = { exploit = false }         | Did you mean 'exploits'?
            expect = { exploits = true }         | Write exploits = false
            expect = { order = ['a'] }           | two enemies or more
            expect = { order = ['a', 'b'], enemy = 'c' } | names its own enemies
            expect = { enemy = [], exploits = false }    | names no enemy
            expect = { player-win-rate = [0.9, 0.6] }    | the least and the most
            expect = { player-win-rate = [60, 90] }      | the least and the most
            expect = { player-win-rate = 0.5 }           | the least and the most
            expect = { health-lost = [-1, 5] }           | the least and the most
            expect = { health-lost = ['5%', '9%'] }      | the least and the most
            """)
    void saysWhatIsWrongOnItsLine(String line, String expected) {
        assertThatThrownBy(() -> read("# settings\n\n" + line + "\n"))
                .isInstanceOf(UsageException.class)
                .hasMessageContainingAll("aiprof.toml:3: ", expected, "3 | " + line);
    }

    @Test
    void aNewerVersionsKeysAreNotCalledMistakes() {
        assertThatThrownBy(() -> read("version = 2\nnovelty = 1")).hasMessageNotContaining("novelty");
    }

    @Test
    void refusesAHugeFile() {
        assertThatThrownBy(() -> read("# comment\n".repeat(30_000))).hasMessageContaining("limit of 256 KB");
    }

    @Test
    void readsTheSettingsOfScripts() {
        ProjectScriptSettings scripts =
                read("[scripts]\nlevels = { Dock = 1, last = 999 }\ndeclare = 'd_name'\ntrust-assets = true")
                        .scripts();

        assertThat(scripts.levels()).isEqualTo(Map.of("dock", 1, "last", 999));
        assertThat(scripts.declared()).hasSize(1);
        assertThat(scripts.trustsAssets()).isTrue();
    }

    @Test
    void readsExpectations() {
        List<Expectation> expectations = read("""
                [[expect]]
                order = ['a', 'b']
                player-win-rate = ['60%', 1]
                [[expect]]
                enemy = 'c'
                skill = 'novice'
                health-lost = [0, 0]
                exploits = false
                """).expectations();

        assertThat(expectations)
                .extracting(
                        Expectation::enemies,
                        Expectation::ordered,
                        Expectation::skill,
                        Expectation::playerWinRate,
                        Expectation::healthLost,
                        Expectation::noExploits)
                .containsExactly(
                        tuple(
                                List.of("a", "b"),
                                true,
                                "regular",
                                Optional.of(new Expectation.Band(0.6, 1)),
                                Optional.empty(),
                                false),
                        tuple(
                                List.of("c"),
                                false,
                                "novice",
                                Optional.empty(),
                                Optional.of(new Expectation.Band(0, 0)),
                                true));
    }

    private ProjectConfig read(String toml) {
        return ProjectConfigReader.read(new Mod(folder).configure(toml));
    }
}

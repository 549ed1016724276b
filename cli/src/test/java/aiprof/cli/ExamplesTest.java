package aiprof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.testing.TestData;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The example mods do what their pages say. */
class ExamplesTest {
    private static final Path EXAMPLES = TestData.REPOSITORY.resolve("examples");

    @Test
    void theCleanModPassesTheStrictestGateAndFights() {
        Path mod = EXAMPLES.resolve("clean-mod");
        assertThat(Run.of("validate", mod, "--fail-on", "note").exit()).isZero();
        Run duel = Run.of("duel", "gunner", "scrapper", "--in", mod, "--duels", 20);
        assertThat(duel.exit()).isZero();
        assertThat(duel.out()).contains("gunner", "One-two");
    }

    @Test
    void thePitfallsFailTheGateAndAreRefusedAFight() {
        Path mod = EXAMPLES.resolve("pitfalls");
        assertThat(Run.of("validate", mod).exit()).isOne();
        assertThat(Run.of("duel", "gunner", "gunner", "--in", mod).err()).contains("too-many-techniques");
    }
}

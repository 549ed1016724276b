package aiprof.cli.command.diff;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.GitRepository;
import aiprof.cli.JsonSchemas;
import aiprof.cli.Run;
import aiprof.model.testing.TestData;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SinceRevisionTest {
    private static final String GUARD = "level0_Final/ONCCdock_guard.xml";

    @TempDir
    Path repository;

    private Path write(String name, String text) throws IOException {
        Path file = repository.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private static String guardWith(int health) {
        return TestData.read(TestData.GAME_XML.resolve(GUARD)).replace("<Health>80<", "<Health>" + health + "<");
    }

    @Test
    void comparesAFolderOrAFileWithItsCommittedVersion() throws IOException {
        write("my mod/" + GUARD, guardWith(80));
        write("other/" + GUARD, guardWith(5));
        write(".gitattributes", "*.xml export-ignore\n");
        GitRepository.commitAll(repository);
        Path file = write("my mod/" + GUARD, guardWith(100));

        for (Path path : List.of(repository.resolve("my mod"), file)) {
            JsonNode changes = JsonSchemas.checked(
                            "diff",
                            Run.of("diff", "--since", "HEAD", path, "--format", "json")
                                    .out())
                    .get("changes");
            assertThat(changes).hasSize(1);
            assertThat(changes.at("/0/old/value").asText()).isEqualTo("80");
            assertThat(changes.at("/0/old/file").asText()).isEqualTo("HEAD:./my mod/" + GUARD);
        }
    }

    @Test
    void aModThatTheRevisionLacksIsComparedWithTheGameInside() throws IOException {
        TestData.copy(TestData.GAME.resolve("dat"), repository.resolve("game"));
        write("aiprof.toml", "base = \"game\"\n");
        GitRepository.commitAll(repository);
        write(GUARD, guardWith(100));

        Run run = Run.of("diff", "--since", "HEAD", repository);

        assertThat(run.out()).contains("Health: 80 -> 100");
        assertThat(run.err()).contains("1 change in 1 resource");
    }

    @Test
    void eachVersionHasItsOwnExclusions() throws IOException {
        write(GUARD, guardWith(100));
        GitRepository.commitAll(repository);
        write("aiprof.toml", "exclude = [\"level0_Final\"]\n");

        assertThat(Run.of("diff", "--since", "HEAD", repository, "--base", TestData.GAME_XML)
                        .out())
                .contains("Health: 100 -> 80");
    }

    @Test
    void theRepairOfABrokenCommitCanPass() throws IOException {
        write(GUARD, guardWith(80).replace("</Health>", ""));
        GitRepository.commitAll(repository);
        write(GUARD, guardWith(80));

        assertThat(Run.of("diff", "--since", "HEAD", repository, "--max-shift", 5)
                        .exit())
                .isEqualTo(1);
        assertThat(Run.of("diff", "--since", "HEAD", repository, "--max-shift", 5, "--allow-unmeasured")
                        .exit())
                .isZero();
    }

    @Test
    void namesWhatIsMissing() throws IOException {
        write(GUARD, guardWith(80));
        assertThat(Run.of("diff", "--since", "HEAD", repository).err()).contains("needs a git repository");
        GitRepository.commitAll(repository);

        for (String revision : List.of("HEAD~1", "--all", "")) {
            Run run = Run.of("diff", "--since=" + revision, repository);
            assertThat(run.exit()).isEqualTo(2);
            assertThat(run.err()).contains("There is no revision");
        }
        assertThat(Run.of("diff", "--since", "HEAD", repository, repository).err())
                .contains("at most one PATH");
        assertThat(Run.of("diff", repository).err()).contains("Give OLD and NEW");
    }
}

package aiprof.model.format.shape;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.profile.Resource;
import aiprof.model.source.ReadProblem;
import aiprof.model.testing.TestData;
import aiprof.model.workspace.input.InputFile;
import aiprof.model.workspace.input.ResourceReader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the shape check to what OniSplit really did with each edited file. */
class ImportVerdictsTest {
    static Stream<Arguments> verdicts() {
        return TestData.rows(TestData.VERDICTS.resolve("verdicts.tsv")).stream()
                .map(row -> Arguments.of(row[0], row[1], row[2], Integer.parseInt(row[4]), row[6]));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @MethodSource("verdicts")
    void agreesWithOniSplit(String file, String edit, String verdict, int line, String doubtful) {
        List<ReadProblem> problems = read(TestData.VERDICTS.resolve(file)).problems();
        if (!verdict.equals("same")) {
            assertThat(problems)
                    .as(file)
                    .hasSize(edit.contains("placed after") ? 2 : 1)
                    .anySatisfy(problem -> {
                        assertThat(problem.kind().breaksImport()).isTrue();
                        if (line > 0) {
                            assertThat(problem.origin().line()).isBetween(line - 1, line + 1);
                        }
                    });
        } else if (doubtful.equals("no")) {
            assertThat(problems).as(file).isEmpty();
        } else {
            assertThat(problems).as(file).noneMatch(problem -> problem.kind().breaksImport());
        }
    }

    @Test
    void unchangedExportsHaveNoProblemsAndBind() {
        for (Path folder : List.of(TestData.VERDICTS.resolve("base"), TestData.GAME_XML)) {
            for (Path file : TestData.filesUnder(folder)) {
                Resource resource = read(file);
                assertThat(resource.problems()).as(file.toString()).isEmpty();
                assertThat(resource.instances())
                        .isNotEmpty()
                        .allMatch(instance -> instance.profile().node().root().equals(instance.node()));
            }
        }
    }

    private static Resource read(Path file) {
        return ResourceReader.read(InputFile.onDisk(file.toString(), file, true));
    }
}

package aiprof.model.workspace.input;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InputFileFinderTest {
    @Test
    void anotherProgramsXmlIsAnErrorWhenNamedEvenBesideItsFolder(@TempDir Path folder) throws IOException {
        Path pom = Files.writeString(folder.resolve("pom.xml"), "<project />");
        assertThat(problems(folder)).isEmpty();
        assertThat(problems(folder, pom)).containsExactly(ReadProblemKind.NOT_ONI_XML);
        assertThat(problems(pom, folder)).containsExactly(ReadProblemKind.NOT_ONI_XML);
    }

    private static List<ReadProblemKind> problems(Path... paths) {
        return Workspace.load(List.of(paths), List.of()).files().stream()
                .flatMap(file -> file.problems().stream())
                .map(ReadProblem::kind)
                .toList();
    }
}

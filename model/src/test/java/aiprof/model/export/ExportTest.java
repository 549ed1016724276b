package aiprof.model.export;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.field.ValueText;
import aiprof.model.input.InputFile;
import aiprof.model.input.ResourceReader;
import aiprof.model.profile.Kind;
import aiprof.model.resource.Resource;
import aiprof.model.testing.Workspaces;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportTest {
    @Test
    void fixedKindsAreWrittenAsOniSplitWroteThem() {
        List<Resource> fixed = Workspaces.game().resources().stream()
                .filter(resource -> !isPartlyModelled(resource))
                .toList();
        assertThat(fixed)
                .hasSize(16)
                .allSatisfy(resource -> assertThat(Export.document(resource.instances()))
                        .isEqualTo(resource.file().text()));
    }

    @Test
    void animationsAndParticlesReadBackTheSame() {
        List<Resource> partly = Workspaces.game().resources().stream()
                .filter(ExportTest::isPartlyModelled)
                .toList();
        assertThat(partly).hasSize(50).allSatisfy(resource -> {
            String text = Export.document(resource.instances());
            Resource again = ResourceReader.read(InputFile.inMemory(resource.name() + ".xml", text));
            assertThat(again.problems()).isEmpty();
            assertThat(values(again)).isEqualTo(values(resource));
        });
    }

    @ParameterizedTest
    @CsvSource({
        "1,1",
        "0.0001,0.0001",
        "0.00001,1E-05",
        "0.12345679,0.123456791",
        "12345678,12345678",
        "1e7,1E+07",
        "-0.0,-0",
        "Infinity,INF",
        "NaN,NaN"
    })
    void floatsAreWrittenAsDotNetDoes(float value, String text) {
        assertThat(ValueText.of(value)).isEqualTo(text);
    }

    private static List<String> values(Resource resource) {
        return resource.instances()
                .get(0)
                .node()
                .walk()
                .map(node -> node.path() + "=" + node.text())
                .toList();
    }

    private static boolean isPartlyModelled(Resource resource) {
        return Set.of(Kind.TRAM, Kind.PAR3).contains(resource.instances().get(0).kind());
    }
}

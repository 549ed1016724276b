package aiprof.model.format.xml;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.source.NumberText;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.input.InputFile;
import aiprof.model.workspace.input.ResourceReader;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class XmlExporterTest {
    @Test
    void fixedKindsAreWrittenAsOniSplitWroteThem() {
        List<Resource> fixed = Workspaces.game().resources().stream()
                .filter(resource -> !isPartlyModelled(resource))
                .toList();
        assertThat(fixed)
                .hasSize(16)
                .allSatisfy(resource -> assertThat(XmlExporter.document(resource.instances()))
                        .isEqualTo(resource.file().text()));
    }

    @Test
    void animationsAndParticlesReadBackTheSame() {
        List<Resource> partly = Workspaces.game().resources().stream()
                .filter(XmlExporterTest::isPartlyModelled)
                .toList();
        assertThat(partly).hasSize(50).allSatisfy(resource -> {
            String text = XmlExporter.document(resource.instances());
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
        assertThat(NumberText.exact(value)).isEqualTo(text);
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
        return Set.of(ProfileKind.TRAM, ProfileKind.PAR3)
                .contains(resource.instances().get(0).kind());
    }
}

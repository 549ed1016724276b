package aiprof.model.workspace.input;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.field.SourceElement;
import aiprof.model.format.shape.ProfileExtractor;
import aiprof.model.format.xml.XmlDocument;
import aiprof.model.format.xml.XmlReader;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.source.SourceFile;
import aiprof.model.testing.TestData;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SkimmingTest {
    private static final String NAME = "TRAMDOCKCOMcomb_p";
    private static final List<String> SLIPS = List.of(
            "",
            "x",
            " ",
            "1",
            "-",
            ",",
            "E-5",
            "99999",
            "<!-- a -->",
            "<![CDATA[1]]>",
            "&#49;",
            "&",
            "<Height>1</Height>",
            "<Length>1</Length>",
            "<EKey>0 0 0 0</EKey>",
            "<Bone />",
            "<Heights />",
            "</Position>");

    private static String sample() {
        return TestData.read(TestData.level0(NAME + ".xml")).replace("\uFEFF", "");
    }

    @Test
    void anExportsRowsAreReadWithoutElements() {
        XmlDocument document = XmlReader.skim(NAME, sample().getBytes(StandardCharsets.UTF_8), ProfileKind.TRAM.table())
                .orElseThrow();

        assertThat(document.roots().get(0).children().get(0).children())
                .filteredOn(element -> element.rows() != null)
                .extracting(SourceElement::name)
                .containsExactly("Heights", "Velocities", "Rotations", "Positions", "AttackRing");
    }

    @Property(seed = "8", tries = 400)
    void skimmingChangesNoValueAndNoProblem(
            @ForAll @IntRange(max = 999) int place, @ForAll @IntRange(max = 999) int slip, @ForAll boolean dropsLine) {
        String whole = sample();
        int at = whole.indexOf('>', whole.length() / 1000 * place + whole.indexOf("<Animation>")) + 1;
        String text = whole.substring(0, at)
                + SLIPS.get(slip % SLIPS.size())
                + whole.substring(dropsLine ? Math.max(at, whole.indexOf('\n', at + 2)) : at);

        Resource skimmed = ResourceReader.read(InputFile.inMemory(NAME + ".xml", text));
        Resource read = ProfileExtractor.read(
                NAME, XmlReader.read(SourceFile.ofText(NAME + ".xml", text), ProfileExtractor::isOniTag));

        assertThat(contentOf(skimmed)).isEqualTo(contentOf(read));
    }

    private static List<String> contentOf(Resource resource) {
        return Stream.concat(
                        resource.problems().stream()
                                .map(problem -> problem.origin().start() + problem.description()),
                        resource.instances().stream()
                                .flatMap(instance -> instance.node().walk())
                                .map(node -> node.path()
                                        + node.elementPosition().extent().start()
                                        + node.elementPosition().endTag().text()
                                        + Arrays.deepToString(new Object[] {node.value()})))
                .toList();
    }
}

package aiprof.model.format.binary;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.field.SourceElement;
import aiprof.model.format.shape.ProfileExtractor;
import aiprof.model.format.xml.XmlDocument;
import aiprof.model.format.xml.XmlReader;
import aiprof.model.profile.Resource;
import aiprof.model.testing.TestData;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SameValuesTest {
    static List<Path> files() {
        return Samples.oniFiles();
    }

    @ParameterizedTest
    @MethodSource("files")
    void everyFormGivesTheValuesOfTheXml(Path oni) {
        String name = Samples.nameOf(oni);
        String level = oni.getParent().getFileName().toString();
        Resource xml = Samples.readXml(name, Samples.bytes(Samples.xmlOf(oni)));
        for (Resource binary : List.of(
                Samples.read(oni),
                Samples.level(TestData.GAME.resolve("dat"), level).read(name),
                Samples.level(TestData.GAME.resolve("dat-sep"), level).read(name))) {
            assertThat(binary.problems()).isEmpty();
            assertThat(binary.name()).isEqualTo(name);
            assertThat(binary.status()).isEqualTo(Resource.Status.READ);
            List<String> expected = Samples.values(xml);
            List<String> actual = Samples.values(binary);
            assertThat(actual).hasSameSizeAs(expected);
            for (int i = 0; i < expected.size(); i++) {
                assertThat(actual.get(i)).as(binary.file().path()).isEqualTo(expected.get(i));
            }
        }
    }

    /** Patches select elements, so those that the AI never reads must be there too. */
    @ParameterizedTest
    @MethodSource("files")
    void aBinaryHasEveryElementOfItsExport(Path oni) {
        XmlDocument xml = XmlReader.read("x.xml", Samples.bytes(Samples.xmlOf(oni)), ProfileExtractor::isOniTag);
        XmlDocument binary = OniFile.document("x.oni", Samples.nameOf(oni), Samples.bytes(oni));
        assertThat(lines(binary.roots().get(0), "").sorted().toList())
                .isEqualTo(lines(xml.roots().get(0), "").sorted().toList());
    }

    private static Stream<String> lines(SourceElement element, String parent) {
        String path = parent + "/" + element.name()
                + element.attributes().stream()
                        .map(attribute -> attribute.name() + "=" + attribute.value())
                        .toList();
        return Stream.concat(
                Stream.of(path + element.text()), element.children().stream().flatMap(child -> lines(child, path)));
    }

    @Test
    void aLevelListsWhatItHoldsButNotItsPlaceholders() {
        assertThat(Samples.level(TestData.GAME.resolve("dat"), "level0_Final").modelledNames())
                .containsExactlyInAnyOrderElementsOf(TestData.filesUnder(Samples.ONI.resolve("level0_Final")).stream()
                        .map(Samples::nameOf)
                        .toList());
    }

    @Test
    void theFileNameNamesTheResource() {
        assertThat(OniFile.read("x.oni", "night%2Fguard", Samples.level0("ONCCdock_guard"))
                        .name())
                .isEqualTo("ONCCnight/guard");
    }

    @Property(seed = "1", tries = 200)
    void anyNameSurvivesBeingAFileName(@ForAll @Chars({'%', '2', 'F', '/', ':', 'a', ' ', '\\', '$'}) String name) {
        assertThat(OniFile.baseNameOf(name)).doesNotContain("/", ":", "\\");
        assertThat(OniFile.nameOf(OniFile.baseNameOf(name))).isEqualTo(name);
    }
}

package aiprof.model.format.binary;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.field.Field;
import aiprof.model.format.shape.ProfileExtractor;
import aiprof.model.format.xml.XmlExporter;
import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.profile.level.LevelDefinition;
import aiprof.model.testing.TestData;
import aiprof.model.workspace.input.InputFile;
import aiprof.model.workspace.input.ResourceReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the level objects to files that OniSplit compiled and exported. */
class LevelObjectBytesTest {
    private static final Field POINTS = ProfileKind.PATR.table().child("OSD").child("Points");

    static Stream<Path> exports() {
        return Stream.of("xml", "more/xml")
                .flatMap(folder -> TestData.filesUnder(TestData.LEVEL.resolve(folder)).stream())
                .filter(file -> file.getFileName().toString().matches("(BINA|AISA).*"));
    }

    @ParameterizedTest
    @MethodSource("exports")
    void compilesAndExportsAsOniSplitDoes(Path xml) throws IOException {
        Path oni = xml.resolve("../../../oni/level2_Final")
                .normalize()
                .resolve(xml.getFileName().toString().replace(".xml", ".oni"));
        Resource fromXml = read(xml);

        assertThat(fromXml.problems()).isEmpty();
        assertThat(OniWriter.compile(fromXml)).isEqualTo(Files.readAllBytes(oni));
        assertThat(XmlExporter.BYTE_ORDER_MARK + XmlExporter.document(read(oni).instances()))
                .isEqualToNormalizingNewlines(TestData.read(xml));
    }

    @ParameterizedTest
    @ValueSource(strings = {"xml", "oni"})
    void readsOnlyTheNameOfALevelAndNothingOfAConsoleClass(String form) {
        Path folder = TestData.LEVEL.resolve("more/" + form + "/level2_Final");
        Resource level = read(folder.resolve("ONLVdock_night." + form));

        assertThat(level.problems()).isEmpty();
        assertThat(level.profiles(LevelDefinition.class))
                .singleElement()
                .extracting(own -> own.name().toString())
                .isEqualTo("dock_night");
        assertThat(OniWriter.obstacle(level)).isPresent();
        assertThat(read(folder.resolve("CONSplain." + form)).status()).isEqualTo(Resource.Status.OTHER_KIND);
    }

    @Property(seed = "14", tries = 60)
    void anyPathSurvivesCompiling(
            @ForAll @Size(max = 12) List<@IntRange(max = 21) Integer> types,
            @ForAll @IntRange(min = -1, max = 12) int loopAt,
            @ForAll @IntRange(max = 1) int value) {
        List<String> points = new ArrayList<>();
        for (int type : types) {
            Field point = POINTS.children().get(type);
            points.add("<" + point.tag()
                    + point.children().stream()
                            .map(field -> " " + field.tag() + "=\""
                                    + (field.bytes() == 1 ? field.format((long) value) : value) + "\"")
                            .collect(Collectors.joining())
                    + " />");
        }
        if (loopAt >= 0) {
            points.add(Math.min(loopAt, points.size()), "<Loop />");
        }
        Resource written = ResourceReader.read(InputFile.inMemory(
                "BINACJBOPatrol Path.xml",
                DefaultProfiles.text(ProfileKind.PATR)
                        .replaceAll("(?s)<Points>.*</Points>", "<Points>" + String.join("", points) + "</Points>")));

        Resource decoded = ProfileExtractor.read(
                written.name(), OniFile.document("p.oni", written.name(), OniWriter.compile(written)));

        assertThat(written.problems()).isEmpty();
        assertThat(decoded.problems()).isEmpty();
        assertThat(XmlExporter.document(decoded.instances())).isEqualTo(XmlExporter.document(written.instances()));
    }

    private static Resource read(Path file) {
        return ResourceReader.read(InputFile.onDisk(file.toString(), file, true));
    }
}

package aiprof.model.format.binary;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.field.FieldNode;
import aiprof.model.field.ScalarType;
import aiprof.model.format.xml.XmlExporter;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.testing.TestData;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class OniWriterTest {
    static List<Path> compilable() {
        return Stream.concat(
                        Samples.oniFiles().stream(), TestData.filesUnder(TestData.ROOT.resolve("rich/oni")).stream())
                .filter(file -> !Samples.nameOf(file).startsWith("TRAM"))
                // The export of a Vector particle lacks the texture that its binary holds.
                .filter(file -> !TestData.read(Samples.xmlOf(file)).contains("<DisplayType>Vector"))
                .toList();
    }

    static List<Path> shipped() {
        return TestData.filesUnder(TestData.MODS).stream()
                .filter(file -> file.toString().endsWith(OniFile.EXTENSION))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("compilable")
    void xmlCompilesToOniSplitsBytes(Path oni) {
        Resource source = Samples.readXml(Samples.nameOf(oni), Samples.bytes(Samples.xmlOf(oni)));
        assertThat(OniWriter.obstacle(source)).isEmpty();
        assertThat(OniWriter.compile(source)).isEqualTo(Samples.bytes(oni));
    }

    @ParameterizedTest
    @MethodSource("compilable")
    void aBinaryExportsToOniSplitsText(Path oni) {
        assertThat(XmlExporter.BYTE_ORDER_MARK
                        + XmlExporter.document(Samples.read(oni).instances()))
                .isEqualTo(TestData.read(Samples.xmlOf(oni)));
    }

    @ParameterizedTest
    @MethodSource("shipped")
    void aModsBinaryCompilesBackToItself(Path oni) {
        assertThat(OniWriter.compile(Samples.read(oni))).isEqualTo(Samples.bytes(oni));
    }

    @Test
    void partsAreNumberedAsTheyAreLinkedWhateverTheirIds() {
        String renumbered = TestData.read(TestData.level0("ONCCdock_guard.xml"))
                .replace("#3", "#sparks")
                .replace("id=\"3\"", "id=\"sparks\"")
                .replace("id=\"0\"", "id=\"9\"");
        assertThat(OniWriter.compile(Samples.readXml("dock_guard", renumbered.getBytes(StandardCharsets.UTF_8))))
                .isEqualTo(Samples.level0("ONCCdock_guard"));
    }

    @Test
    void aWeaponKeepsItsMesh() {
        String mesh = """
                <M3GM id="1"><Points>#2</Points><VertexNormals /><FaceNormals /><TextureCoordinates>#3</TextureCoordinates>
                <TriangleStrips>#4</TriangleStrips><FaceNormalIndices /><Texture>TXMPsteel</Texture></M3GM>
                <PNTA id="2"><BoundingBox><Min>0 0 0</Min><Max>1 2 3</Max></BoundingBox>
                <BoundingSphere><Center>0 1 0</Center><Radius>2</Radius></BoundingSphere>
                <Positions><Vector3>0 0 0</Vector3><Vector3>1 2 3</Vector3></Positions></PNTA>
                <TXCA id="3"><TexCoords><Vector2>0.5 1</Vector2></TexCoords></TXCA>
                <IDXA id="4"><Indices><Int32>-2147483648</Int32><Int32>1</Int32></Indices></IDXA></Oni>""";
        String weapon = TestData.read(TestData.level0("ONWCdk_pistol.xml"))
                .replace("M3GMdk_pistol", "#1")
                .replace("</Oni>", mesh);
        Resource xml = Samples.readXml("ONWCdk_pistol", weapon.getBytes(StandardCharsets.UTF_8));
        Resource binary = OniFile.read("x.oni", xml.name(), OniWriter.compile(xml));
        assertThat(binary.instances()).hasSize(5);
        assertThat(Samples.values(binary)).isEqualTo(Samples.values(xml));
    }

    @Test
    void aMeshHasTheSpareBytesThatTheGameWritesInto() {
        Path folder = TestData.ROOT.resolve("faults/txca-padding");
        Resource weapon = Samples.readXml("ONWCgun2", Samples.bytes(folder.resolve("ONWCgun2.xml")));

        assertThat(OniWriter.compile(weapon)).isEqualTo(Samples.bytes(folder.resolve("ONWCgun2.oni")));
    }

    @Test
    void whatIsNotModelledWholeIsRefused() {
        assertThat(OniWriter.obstacle(OniFile.read("x.oni", "TRAMx", Samples.level0("TRAMDOCKrun"))))
                .contains("aiprof does not model all of an animation");
        String withBody = TestData.read(TestData.level0("ONCCdock_guard.xml"))
                .replace("TRBSdock_guard_body", "#20")
                .replace(
                        "</Oni>",
                        "<TRBS id=\"20\"><Elements>" + "<Link>#21</Link>".repeat(5)
                                + "</Elements></TRBS><TRCM id=\"21\"><Any /></TRCM></Oni>");
        assertThat(OniWriter.obstacle(Samples.readXml("x", withBody.getBytes(StandardCharsets.UTF_8))))
                .contains("it embeds a TRCM, which aiprof does not model");
    }

    @Property(seed = "1", tries = 60)
    void anyNumbersComeBackAsTheyWent(@ForAll("compilableFiles") Path oni, @ForAll long seed) {
        Random random = new Random(seed);
        Resource original = Samples.read(oni);
        List<ResourceInstance> edited = original.instances().stream()
                .map(instance -> new ResourceInstance(
                        instance.kind(), instance.id(), instance.node().replacing(node -> scrambled(node, random))))
                .toList();
        Resource resource = new Resource(original.name(), original.file(), original.status(), edited, List.of());
        assertThat(Samples.values(OniFile.read("x.oni", resource.name(), OniWriter.compile(resource))))
                .isEqualTo(Samples.values(resource));
    }

    @Provide
    Arbitrary<Path> compilableFiles() {
        return Arbitraries.of(compilable());
    }

    private static @Nullable FieldNode scrambled(FieldNode node, Random random) {
        ScalarType type = node.field().type();
        if (node.value() instanceof Float && !node.field().tag().equals("Probability")) {
            return FieldNode.leaf(node.field(), node.elementPosition(), Float.intBitsToFloat(random.nextInt()));
        }
        return type.isWholeNumber()
                ? FieldNode.leaf(node.field(), node.elementPosition(), random.nextLong(type.min(), type.max() + 1))
                : null;
    }
}

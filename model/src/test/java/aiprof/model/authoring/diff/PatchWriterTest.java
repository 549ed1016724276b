package aiprof.model.authoring.diff;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.field.ElementContentKind;
import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.ScalarType;
import aiprof.model.format.xml.XmlExporter;
import aiprof.model.format.xml.XmlOutputElement;
import aiprof.model.profile.Resource;
import aiprof.model.source.SourceRange;
import aiprof.model.source.TextEdit;
import aiprof.model.testing.TestData;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.input.InputFile;
import aiprof.model.workspace.input.ResourceReader;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PatchWriterTest {
    private static final List<String> FILES = List.of(
            "level0_Final/BINACJBOMelee Profile",
            "level0_Final/BINACJBOCombat",
            "level1_Final/BINACJBOCharacter",
            "level0_Final/ONCCdock_guard",
            "level0_Final/ONWCdk_pistol",
            "level0_Final/TRACdock_heavy_animations",
            "level0_Final/ONVLvariant_list");
    private static final List<String> NAMES =
            List.of("Jab", "Kick", "guard_pistol", "", "it's", "a \"b\"", "x -p y", " two  spaces ", "Kôbudô", "'");
    private static final String MELEE = FILES.get(0);

    @Property(seed = "6", tries = 50)
    void thePatchTurnsOldIntoNew(@ForAll long seed) {
        Random random = new Random(seed);
        String name = FILES.get(random.nextInt(FILES.size()));
        Resource before = edited(read(name, text(name)), random, random.nextInt(3));
        Resource after = edited(before, random, 1 + random.nextInt(8));
        PatchWriter.Result patch = PatchWriter.between(before, after);
        assertThat(patch.obstacle()).isEmpty();
        Workspace patched = Workspace.of(
                List.of(InputFile.inMemory(name + ".oni-patch", patch.text())),
                List.of(InputFile.inMemory(name + ".xml", before.file().text())));
        assertThat(patched.files().get(0).problems()).as(patch.text()).isEmpty();
        assertThat(inAnyOrder(patched.resources().get(0))).as(patch.text()).isEqualTo(inAnyOrder(after));
    }

    @Test
    void oneValueIsOneCommandThatGoesByIdentity() {
        assertThat(directives(MELEE, text -> text.replaceFirst("<Weight>50<", "<Weight>55<")))
                .isEqualTo(
                        "@COMMAND Options \"--replace-all-values -n '55' -x '/Oni/Objects/MELE[OSD/MeleeId=10]/OSD/Attacks/Technique[Name=''Double punch'']/Weight'\"\n");
    }

    @Test
    void aRenamedTechniqueAndAnAddedFlagAreOneCommandEach() {
        assertThat(directives(MELEE, text -> text.replaceFirst("<Name>Jab<", "<Name>Poke<")))
                .hasLineCount(1)
                .contains("-n 'Poke'");
        assertThat(directives(MELEE, text -> text.replaceFirst(">Interruptible<", ">Interruptible Fearless<")))
                .hasLineCount(1)
                .contains("--add-values -n 'Fearless'");
    }

    @Test
    void aMovesAttributeWritesAgainOnlyThatTechniquesMoves() {
        assertThat(directives(MELEE, text -> text.replaceFirst("MaxRunInDist=\"20\"", "MaxRunInDist=\"25\"")))
                .hasLineCount(6)
                .doesNotContain("<Technique>");
    }

    @Test
    void particlesAndAnimationsGetTheirValuesSet() {
        assertThat(directives(
                        "level0_Final/BINA3RAPdk_pistol_e01", text -> text.replaceFirst("<Speed>\\d+<", "<Speed>77<")))
                .hasLineCount(1);
        assertThat(directives(
                        "level0_Final/TRAMDOCKCOMcomb_p",
                        text -> text.replaceFirst("<HitPoints>\\d+<", "<HitPoints>77<")))
                .hasLineCount(1);
    }

    @Test
    void whatNoPatchCanDoIsNamed() {
        String animation = "level0_Final/TRAMDOCKCOMcomb_p";
        assertThat(between(animation, text -> text.replaceFirst("<Velocity>[^<]*", "<Velocity>9 9"))
                        .obstacle()
                        .orElseThrow())
                .contains("Velocities");
        assertThat(between(MELEE, text -> text.replaceFirst("<Name>Jab<", "<Name>P&amp;K<"))
                        .obstacle()
                        .orElseThrow())
                .contains("without escaping");
    }

    private static String directives(String name, UnaryOperator<String> edit) {
        return between(name, edit).directives();
    }

    private static PatchWriter.Result between(String name, UnaryOperator<String> edit) {
        return PatchWriter.between(read(name, text(name)), read(name, edit.apply(text(name))));
    }

    private static String text(String name) {
        return TestData.read(TestData.GAME_XML.resolve(name + ".xml"));
    }

    private static Resource read(String name, String text) {
        return ResourceReader.read(InputFile.inMemory(name + ".xml", text));
    }

    private static Resource edited(Resource resource, Random random, int edits) {
        Resource current = resource;
        FieldNode near = null;
        for (int i = 0; i < edits; i++) {
            List<FieldNode> nodes = current.instances().stream()
                    .flatMap(instance -> instance.node().walk())
                    .filter(FieldNode::isPresent)
                    .toList();
            int offset = near == null ? 0 : near.sourceRange().start();
            List<FieldNode> close = nodes.stream()
                    .filter(node -> Math.abs(node.sourceRange().start() - offset) < 1200)
                    .toList();
            List<FieldNode> choices = near != null && !close.isEmpty() && random.nextInt(4) > 0 ? close : nodes;
            near = choices.get(random.nextInt(choices.size()));
            Resource next = read(
                    resource.name(),
                    TextEdit.apply(
                            current.file().text(), edit(near, random).stream().toList()));
            current = next.problems().isEmpty() && !next.instances().isEmpty() ? next : current;
        }
        return current;
    }

    private static Optional<TextEdit> edit(FieldNode node, Random random) {
        Field field = node.field();
        if (field.shape() != ElementContentKind.SCALAR || (field.type() == ScalarType.LINK && random.nextBoolean())) {
            SourceRange whole = node.elementPosition().extent();
            if (field.parent() != null && !field.parent().inUse().isEmpty()) {
                return Optional.empty();
            }
            return Optional.of(TextEdit.replace(whole, whole.text().repeat(2 * random.nextInt(2))));
        }
        return node.elementPosition()
                .editOfValue(
                        switch (field.type()) {
                            case STRING -> NAMES.get(random.nextInt(NAMES.size()));
                            case LINK ->
                                node.text().startsWith("#")
                                        ? node.text()
                                        : List.of("", field.refersTo() + "other")
                                                .get(random.nextInt(2));
                            case FLAGS, ENUM -> field.format((long) random.nextInt(8));
                            default ->
                                String.join(
                                        " ",
                                        Collections.nCopies(
                                                Math.max(1, field.type().floats()),
                                                Integer.toString(random.nextInt(14))));
                        });
    }

    /** The export, with the items of each list whose order means nothing sorted. */
    private static List<String> inAnyOrder(Resource resource) {
        return resource.instances().stream()
                .map(instance -> inAnyOrder(XmlExporter.of(instance.node())))
                .sorted()
                .toList();
    }

    private static String inAnyOrder(XmlOutputElement element) {
        Stream<String> children = element.children().stream().map(PatchWriterTest::inAnyOrder);
        boolean unordered = element.children().stream()
                        .anyMatch(child -> child.name().matches("Technique|TRACAnimation|ONCPParticle|ONIAImpact"))
                || element.name().equals("Variants");
        return element.name()
                + element.attributes()
                + element.text()
                + (unordered ? children.sorted() : children).toList();
    }
}

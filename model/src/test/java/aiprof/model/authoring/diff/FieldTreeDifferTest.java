package aiprof.model.authoring.diff;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.field.FieldNode;
import aiprof.model.profile.Resource;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.testing.TestData;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.input.InputFile;
import aiprof.model.workspace.input.ResourceReader;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FieldTreeDifferTest {
    private static final String MELEE = TestData.read(TestData.level0("BINACJBOMelee Profile.xml"));

    @ParameterizedTest
    @ValueSource(strings = {"oni", "dat", "dat-sep"})
    void xmlMeansWhatItsBinaryDoes(String form) {
        Workspace compiled = Workspace.load(List.of(TestData.GAME.resolve(form)), List.of());
        for (Resource xml : Workspaces.game().resources()) {
            assertThat(FieldTreeDiffer.of(
                            xml,
                            compiled.scope().entry(xml.name()).orElseThrow().resource()))
                    .as(xml.name())
                    .isEmpty();
        }
    }

    @Test
    void layoutSpellingAndOrderMeanNothing() {
        String moved = MELEE.replaceFirst("(?s)(<MELE .*?</MELE>)(.*</MELE>)", "$2$1")
                .replaceFirst("(?s)(<Technique>.*?</Technique>)(.*?</Technique>)", "$2$1");
        assertThat(changes(moved.replace("\n", "\r\n<!-- note -->")
                        .replace("<Weight>40<", "<Weight> 040 <")
                        .replace(">1.15<", ">1.150<")
                        .replace("Id=\"200\"", "Id=\"7\"")))
                .isEmpty();
    }

    @Property(seed = "17", tries = 40)
    void contentIsEqualUnlessAValueThatCountsDiffers(@ForAll @IntRange(max = 100_000) int choice) {
        FieldNode root =
                Workspaces.game().profiles(MeleeProfile.class).get(0).node().root();
        List<FieldNode> numbers =
                root.walk().filter(node -> node.value() instanceof Float).toList();
        FieldNode chosen = numbers.get(choice % numbers.size());
        FieldNode edited =
                root.replacing(node -> node == chosen ? node.withValue(Math.nextUp((Float) node.value())) : null);
        FieldNode counterpart = edited.walk().toList().get(root.walk().toList().indexOf(chosen));

        assertThat(new NodeContent(root.replacing(node -> null), null)).isEqualTo(new NodeContent(root, null));
        assertThat(new NodeContent(edited, null)).isNotEqualTo(new NodeContent(root, null));
        assertThat(new NodeContent(edited, counterpart)).isEqualTo(new NodeContent(root, chosen));
    }

    @Test
    void aChangeIsFoundWhereverItsTechniqueHasMoved() {
        assertThat(changes(MELEE.replaceFirst("<Weight>50<", "<Weight>55<")
                        .replaceFirst("(?s)<Technique>.*?</Technique>", "")))
                .containsExactly(
                        "Removed MELE DOCK_Guard: Attacks/Technique[Jab]",
                        "Changed MELE DOCK_Guard: Attacks/Technique[Double punch]/Weight");
    }

    @Test
    void aProfileIsKnownByItsIdOrElseByItsName() {
        assertThat(changes(MELEE.replace("DOCK_Guard", "Sentry"))).containsExactly("Changed MELE Sentry: Name");
        assertThat(changes(MELEE.replace("<MeleeId>10<", "<MeleeId>99<").replace("<Notice>80<", "<Notice>1<")))
                .contains("Changed MELE DOCK_Guard: MeleeId");
    }

    @Test
    void aMoveInTheMiddleIsOneAddition() {
        assertThat(changes(MELEE.replaceFirst("<Attack Type=\"PP\" />", "<Attack Type=\"K\" />$0")))
                .singleElement()
                .asString()
                .startsWith("Added");
    }

    @Test
    void aFragmentRemovesNothing() {
        assertThat(changes("<MELE><MeleeId>10</MeleeId><Notice>5</Notice></MELE>"))
                .containsExactly("Changed MELE: Notice");
    }

    private static List<String> changes(String text) {
        return FieldTreeDiffer.of(read(MELEE), read(text)).stream()
                .map(change -> change.getClass().getSimpleName() + " " + change.address())
                .toList();
    }

    private static Resource read(String text) {
        return ResourceReader.read(InputFile.inMemory("BINACJBOMelee Profile.xml", text));
    }
}

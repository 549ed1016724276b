package aiprof.model.format.patch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aiprof.model.profile.ProfileKind;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.SourceFile;
import aiprof.model.testing.TestData;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.WorkspaceEntry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;

class PatcherTest {
    private static final String HEADER = "@XML_TOOLS Version \"2.0\"\n";
    private static final String GUARD = "ONCCdock_guard";
    private static final String MELEE = "BINACJBOMelee Profile";
    private static final String HEALTH = "@COMMAND Options \"--replace-all-values -n '9' -e 'Health'\"\n";
    private static final String TECHNIQUE =
            "<Technique><Name>New</Name><Flags /><Weight>1</Weight><Importance>1</Importance><RepeatDelay>0</RepeatDelay><Moves /></Technique>";
    private static final String ADD = "@ADD_INSIDE_NODES XPathExpression \"//MELE[OSD/MeleeId=10]/OSD/Attacks\"\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            --replace-all-values -n 90 -e Health | Health | 90
            --new-val=91 --replace-all-values --xpath-expression=/Oni/ONCC/Health --no-backups | Health | 91
            -u -d '-20' -x '//Health' | Health | 100
            --update-elements -d 0.2 -e MinBodySizeFactor | MinBodySizeFactor | 0.75
            -a -n 'Head LeftFoot' -e FeetBones | FeetBones | LeftFoot RightFoot Head
            --remove-values -c 'LeftFoot Head' -e FeetBones | FeetBones | RightFoot
            --replace-value -c RightFoot -n Head -e FeetBones | FeetBones | LeftFoot Head
            --replace-value -c 80.0 -n 1 -e Health | Health | 80
            --replace-all-values --positions 1 -n Head -e FeetBones | FeetBones | LeftFoot Head
            --replace-all-values -a -n Head -e FeetBones | FeetBones | LeftFoot RightFoot Head
            -i -x '//MinBodySizeFactor/../*[contains(name(), ''BodySize'')]' | MinBodySizeFactor | 1.05
            --replace-all-values -n 'it''s on' -e DeathParticle --parent-element-name ONCC | DeathParticle | it's on
            """)
    void commandsDoWhatXmlToolsDoes(String options, String field, String expected) {
        Patcher.Result result = apply(GUARD, HEADER + "@COMMAND Options \"" + options + "\"");
        assertThat(result.problems()).isEmpty();
        assertThat(result.resource().instances().get(0).node().child(field).text())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "//Technique[1]",
                "(//Technique)[last()]",
                "//Technique[last()]/preceding-sibling::*[1]",
                "//*[@Type='P']/..",
                "//Attack/@Type/../../..",
                "//MELE[@Id = 200]//Name[. = 'a/b::c' or text() = 'Jab']",
                "/Oni/Objects/MELE[count(.//Technique) > 2 * 10]",
                "//Name[../Weight div 2 = 20] | //Dodge",
                "descendant::Weight[ancestor :: MELE[OSD/MeleeId=11]][position() mod 2 = 0]",
                "//Flags[not(node())]",
                "//Flags[not(text())]",
                "/Oni/Objects/MELE[OSD/MeleeId=010]/OSD/Attacks/Technique",
                "/Oni/Objects/MELE[OSD/MeleeId='10']/OSD/Attacks/Technique[2]/Name",
                "/Oni/Objects/MELE/OSD/Attacks/Technique[1]",
                "/Oni/Objects/MELE/OSD/Attacks/Technique[Flags='']/Moves"
            })
    void theClockChangesNoSelection(String expression) throws Exception {
        Document document = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(TestData.level0(MELEE + ".xml").toFile());
        double expected = (Double) XPathFactory.newDefaultInstance()
                .newXPath()
                .evaluate("count(" + expression + ")", document, XPathConstants.NUMBER);
        assertThat(new PatchableDocument(entry(MELEE).document().roots(), false, new PatchBudget())
                        .select(XPathSelector.of(expression)))
                .isNotEmpty()
                .hasSize((int) expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "//*[//*[//*[//*[//*[//*[@none]]]]]]",
                "//*[following::*[following::*[following::*[following::*[@none]]]]]"
            })
    void aRunawaySelectorIsStopped(String expression) {
        assertThatThrownBy(() -> new PatchableDocument(
                                entry(MELEE).document().roots(), false, new PatchBudget(Duration.ofMillis(-480)))
                        .select(XPathSelector.of(expression)))
                .hasMessageContaining("takes too long");
    }

    @Test
    void anAddedTechniqueComesFromThePatchsLine() {
        Patcher.Result result = apply(MELEE, HEADER + ADD + "<xml>\n\n" + TECHNIQUE + "\n</xml>\n");
        assertThat(result.resource()
                        .instances()
                        .get(0)
                        .node()
                        .walk()
                        .filter(node -> node.key().equals("New")))
                .singleElement()
                .satisfies(node -> assertThat(node.sourceRange()).hasToString("patch:5"));
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                Arguments.of(GUARD, HEALTH, "1 PATCH_LINE_IGNORED"),
                Arguments.of(GUARD, HEALTH + HEADER, "1 PATCH_LINE_IGNORED"),
                Arguments.of(GUARD, "@XML_TOOL Version \"2.0\"\n" + HEALTH, "1 PATCH_LINE_IGNORED"),
                Arguments.of(GUARD, "@XML_TOOLS Version \"1.0\"\n" + HEALTH, "1 PATCH_SYNTAX"),
                Arguments.of(GUARD, HEADER + "\t" + HEALTH, "2 PATCH_LINE_IGNORED"),
                Arguments.of(GUARD, HEADER + HEALTH.replace("@COMMAND", "@command"), "2 PATCH_LINE_IGNORED"),
                Arguments.of(GUARD, HEADER + HEALTH.replace("Options", "options"), "2 PATCH_SYNTAX"),
                Arguments.of(GUARD, HEADER + HEALTH.replace('"', '\u201C'), "2 PATCH_SYNTAX"),
                Arguments.of(GUARD, HEADER + HEALTH.replace("'9'", "'9"), "2 PATCH_SYNTAX"),
                Arguments.of(GUARD, HEADER + HEALTH.replace("'9'", "\"9\""), "2 PATCH_SYNTAX"),
                Arguments.of(GUARD, HEADER + HEALTH.replace("-e 'Health'", "-x '//Health['"), "2 PATCH_SYNTAX"),
                Arguments.of(GUARD, HEADER + HEALTH.replace("-e 'Health'", "-x 'count(//Health)'"), "2 PATCH_SYNTAX"),
                Arguments.of(GUARD, HEADER + HEALTH.replace("Health", "Helth"), "2 PATCH_MATCHES_NOTHING"),
                Arguments.of(
                        GUARD,
                        HEADER + HEALTH.replace("Health", "CentralDistance' --parent-element-name 'ONCC"),
                        "2 PATCH_MATCHES_NOTHING"),
                Arguments.of(GUARD, HEADER + "# note\n" + HEALTH.replace("'9'", "'9,5'"), "3 BAD_NUMBER"),
                Arguments.of(GUARD, HEADER + HEALTH.replace("Health", "VisionConstants"), "2 UNEXPECTED_ELEMENT"),
                Arguments.of(GUARD, HEADER + "@REMOVE_NODES ElementName \"Helth\"", "2 PATCH_FAILS"),
                Arguments.of(
                        MELEE, HEADER + "@REMOVE_NODES XPathExpression \"//MELE[OSD/MeleeID=10]\"", "2 PATCH_FAILS"),
                Arguments.of(
                        MELEE, HEADER + "@REMOVE_NODES ElementName \"MELE\" AttributeName \"Id\"", "2 PATCH_SYNTAX"),
                Arguments.of(
                        MELEE,
                        HEADER + ADD.replace("NODES", "NODE") + "<xml>\n" + TECHNIQUE + "\n</xml>",
                        "2 PATCH_LINE_IGNORED"),
                Arguments.of(MELEE, HEADER + ADD + "<xml>" + TECHNIQUE + "</xml>\n", "3 PATCH_BLOCK"),
                Arguments.of(MELEE, HEADER + ADD + "<xml>" + TECHNIQUE + "\n</xml>\n", "3 PATCH_BLOCK"),
                Arguments.of(
                        MELEE,
                        HEADER + ADD + "<xml>\n" + TECHNIQUE
                                + "\n  </xml>\n@REMOVE_NODES XPathExpression \"//MELE[2]\"",
                        "5 PATCH_BLOCK"),
                Arguments.of(
                        MELEE,
                        HEADER + ADD + "<xml>\n" + TECHNIQUE + "\n@REMOVE_NODES XPathExpression \"//MELE[2]\"",
                        "3 PATCH_BLOCK"),
                Arguments.of(
                        MELEE,
                        HEADER + ADD + "<xml>\n" + TECHNIQUE.replace("<Weight>1", "<Weight>x") + "\n</xml>",
                        "4 BAD_NUMBER"),
                Arguments.of(
                        MELEE,
                        HEADER + ADD + "<xml>\n" + TECHNIQUE.replace("<Flags />", "") + "\n</xml>",
                        "4 MISSING_FIELDS"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void oneMistakeIsOneProblemWithOrWithoutTheTarget(String target, String text, String expected) {
        Patch patch = patch(text);
        assertThat(describe(patch.problems(), apply(target, text).problems()))
                .as(text)
                .containsExactly(expected);
        assertThat(describe(
                        patch.problems(),
                        patch.checkAgainst(ProfileKind.ofResource(target).orElseThrow(), new PatchBudget())))
                .as(text)
                .containsExactly(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            @REMOVE_NODES ElementName "CentralDistance" | 3 MISSING_FIELDS
            @REMOVE_NODES ElementName "Oni" | 3 PATCH_FAILS
            @REMOVE_NODES XPathExpression "//ONCC/@id" | 3 PATCH_FAILS
            @COMMAND Options "--replace-all-values --positions 2 -n Head -e FeetBones" | 3 PATCH_FAILS
            @COMMAND Options "-u -d '1 2' -e Health" | 3 PATCH_FAILS
            @COMMAND Options "-u -d 1 -e FeetBones" | 3 PATCH_FAILS
            @COMMAND Options "--replace-all-values -n a&b -e DeathParticle" | 3 PATCH_FAILS
            """)
    void whatOnlyTheTargetShowsIsOnTheDirectivesLine(String directive, String expected) {
        assertThat(describe(List.of(), apply(GUARD, HEADER + HEALTH + directive).problems()))
                .containsExactly(expected);
    }

    @Test
    void aPatchCannotMultiplyItsTargetWithoutEnd() {
        String doubling = "@ADD_INSIDE_NODES XPathExpression \"//*\"\n<xml>\n" + "<a/>".repeat(400) + "\n</xml>\n";
        assertThat(apply(GUARD, HEADER + doubling).problems())
                .singleElement()
                .satisfies(problem -> assertThat(problem.description()).contains("limit"));
    }

    @Test
    void aScriptIsNeverRunAndLeavesItsTargetUnknown() {
        Patcher.Result result = apply(
                GUARD, HEADER + "@CUSTOM_CODE\n<code>\nwhile (true) {}\n</code>\n" + HEALTH.replace("'9'", "'x'"));
        assertThat(result.resource().instances()).isEmpty();
        assertThat(result.notChecked())
                .singleElement()
                .satisfies(entry -> assertThat(entry.origin().line()).isEqualTo(2));
        assertThat(describe(List.of(), result.problems())).containsExactly("6 BAD_NUMBER");
    }

    @Property(seed = "4", tries = 120)
    void aCutOrCorruptPatchEndsInProblemsOnItsOwnLines(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(
                HEADER + ADD + "<xml>\n" + TECHNIQUE
                        + "\n</xml>\n@COMMAND Options \"-u -d '1' -x '//Technique[Name=''Jab'']/Weight'\"\n@REMOVE_NODES ElementName \"MELE\" AttributeName \"Id\" AttributeValue \"201\"\n@CUSTOM_CODE\n<code>\n</code>");
        String noise = "\"'<>/[]()@$-&*:. \n\r\0\u00E9";
        for (int i = random.nextInt(4); i >= 0; i--) {
            int at = random.nextInt(text.length());
            text.replace(
                    at,
                    at + random.nextInt(3),
                    random.nextBoolean() ? "" : String.valueOf(noise.charAt(random.nextInt(noise.length()))));
        }
        text.setLength(random.nextInt(4) == 0 ? random.nextInt(text.length()) : text.length());
        Patch patch = patch(text.toString());
        WorkspaceEntry target = entry(MELEE);
        Patcher.Result result = Patcher.apply(
                target.resource(), target.document(), Patcher.Target.GAME, List.of(patch), new PatchBudget());
        assertThat(Stream.of(
                                patch.problems(),
                                result.problems(),
                                patch.checkAgainst(ProfileKind.MELE, new PatchBudget()))
                        .flatMap(List::stream))
                .allSatisfy(problem -> {
                    assertThat(problem.origin().file()).isEqualTo(patch.file());
                    assertThat(problem.origin().end())
                            .isBetween(problem.origin().start(), text.length());
                });
    }

    @SafeVarargs
    private static List<String> describe(List<ReadProblem>... lists) {
        List<String> described = new ArrayList<>();
        for (List<ReadProblem> problems : lists) {
            problems.forEach(problem -> described.add(problem.origin().line() + " " + problem.kind()));
        }
        return described;
    }

    private static Patcher.Result apply(String name, String text) {
        WorkspaceEntry target = entry(name);
        return Patcher.apply(
                target.resource(), target.document(), Patcher.Target.GAME, List.of(patch(text)), new PatchBudget());
    }

    private static WorkspaceEntry entry(String name) {
        return Workspaces.game().scope().entry(name).orElseThrow();
    }

    private static Patch patch(String text) {
        return Patch.read(SourceFile.ofText("patch", text));
    }
}

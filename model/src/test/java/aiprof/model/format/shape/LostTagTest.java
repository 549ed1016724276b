package aiprof.model.format.shape;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.format.xml.XmlReader;
import aiprof.model.profile.Resource;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceFile;
import aiprof.model.source.TextEdit;
import aiprof.model.testing.TestData;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A tag that lost its other half, or a character, is one mistake however much stands after it. */
class LostTagTest {
    private static final List<String> FILES = List.of(
            "ONCCdock_guard.xml",
            "ONWCdk_pistol.xml",
            "BINACJBOCombat.xml",
            "BINACJBOMelee Profile.xml",
            "BINA3RAPdk_launcher_e01.xml");

    @Tag("property")
    @Property(seed = "1", tries = 150)
    void lostLineOfAGroupIsOneProblemThatTheFixUndoes(
            @ForAll @IntRange(max = 4) int file, @ForAll @IntRange(max = 10_000) int pick) {
        String original = text(FILES.get(file));
        List<String> lines = new ArrayList<>(original.lines().toList());
        int[] groupLines = IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).matches(" {8,}</?\\w+>"))
                .toArray();
        int lost = groupLines[pick % groupLines.length];
        lines.remove(lost);
        Resource broken = FragmentTest.read(String.join("\n", lines));
        assertThat(broken.problems())
                .extracting(problem -> problem.origin().line())
                .containsExactly(lost + 1);
        assertThat(fixed(broken)).isEqualTo(original);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 | <CoverSound></CoverSound> | <CoverSound>             | <CoverSound> is never closed
            0 | <CoverSound></CoverSound> | <CoverSound><CoverSound> | <CoverSound> is never closed
            0 | 80</Health>               | 80</Health               | does not end with >
            0 | <Targeting>               | <Targeting               | does not end with >
            0 | 80</Health>               | 80/Health>               | <Health> is never closed
            0 | <Health>80                | Health>80                | there is no <Health>
            0 | <Health>80                | 80                       | there is no <Health>
            0 | <FallGravity>             | ''                       | there is no <FallGravity>
            0 | </Health>                 | < /Health>               | must begin with </
            0 | LeftFoot RightFoot        | LeftFoot\u00A0RightFoot  | no-break space
            3 | Type="PP" />              | Type="PP" /              | does not end with >
            3 | Type="PP"                 | Type=PP                  | straight quotation marks
            3 | MaxRunInDist="20"         | MaxRunInDist=“20”        | straight quotation marks
            4 | <Alpha>1</Alpha>          | <alpha>1</alpha>         | needs <Alpha>
            4 | <DrawAsSky>false</DrawAsSky> | <DrawAsSyk>false</DrawAsSyk> | needs <DrawAsSky>
            4 | <Invisible>true           | <Invisible>True          | must be true or false
            """)
    void slipIsNamedAndUndone(int file, String right, String wrong, String words) {
        String original = text(FILES.get(file));
        Resource broken = FragmentTest.read(original.replaceFirst(right, wrong));
        assertThat(broken.problems())
                .singleElement()
                .extracting(ReadProblem::description)
                .asString()
                .contains(words);
        assertThat(fixed(broken)).isEqualTo(original);
    }

    @Test
    void withoutIndentationTheNextNamesakeEndsAnItemButNothingIsFixed() {
        String flat = text(FILES.get(3)).replaceAll("(?m)^ +", "").replaceFirst("</Technique>\n", "");
        assertThat(FragmentTest.read(flat).problems()).singleElement().satisfies(problem -> {
            assertThat(problem.description()).contains("</Technique> is missing");
            assertThat(problem.fix()).isNull();
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ONCCdock_guard    | (</?)ONCC\\b      | $1ONC  | MISSPELT_TAG
            TRAMDOCKCOMcomb_p | (</?)Animation>  | $1Animaton> | MISSPELT_TAG
            TRAMDOCKCOMcomb_p | </?Animation>    | ''     | MISSING_FIELDS
            BINACJBOCombat    | (</?)Objects     | $1List | UNEXPECTED_ELEMENT
            """)
    void fileWithAWrongOuterTagIsNotPassedOver(String name, String right, String wrong, ReadProblemKind kind) {
        SourceFile file = SourceFile.ofText(name + ".xml", text(name + ".xml").replaceAll(right, wrong));
        Resource resource = ProfileExtractor.read(name, XmlReader.read(file, ProfileExtractor::isOniTag));
        assertThat(resource.instances()).isNotEmpty();
        assertThat(resource.problems()).extracting(ReadProblem::kind).containsExactly(kind);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <Health>  | <!-- <Health> | 310 | comment never ends
            <Health>  | <<<<<<< HEAD  | 310 | merge conflict
            <Health>  | <Health       | 310 | XML does not allow '<' here
            </Oni>    | ''            | 443 | ends before <Oni>
            utf-8     | utf-16        | 1   | not saved in the encoding
            """)
    void slipWithoutAFixIsNamedOnItsLine(String right, String wrong, int line, String words) {
        byte[] bytes = text(FILES.get(0)).replace(right, wrong).getBytes(StandardCharsets.UTF_8);
        assertThat(XmlReader.read("a.xml", bytes, ProfileExtractor::isOniTag).problems())
                .singleElement()
                .satisfies(problem -> {
                    assertThat(problem.origin().line()).isEqualTo(line);
                    assertThat(problem.description()).contains(words);
                });
    }

    @ParameterizedTest
    @CsvSource({"</Hurt>", "</Sight>", "</Name>"})
    void unclosedValueAndLostOpeningTagAreTwoProblems(String lost) {
        String broken = text(FILES.get(2)).replaceFirst(" *<Panic>\n", "").replaceFirst(lost, "");
        assertThat(FragmentTest.read(broken).problems()).hasSize(2);
    }

    @Test
    void indentationFromAWebPageIsOneProblem() {
        String original = text(FILES.get(2));
        Resource pasted = FragmentTest.read(original.replace("  ", " \u00A0"));
        assertThat(pasted.problems()).hasSize(1);
        assertThat(fixed(pasted)).isEqualTo(original);
    }

    @Test
    void commentMovesWithItsLine() {
        String original = text(FILES.get(0)).replace("</DazedMinFrames>", "</DazedMinFrames> <!-- a second -->");
        String swapped = original.replaceFirst("( *<DazedMinFrames>.*\n)(.*\n)", "$2$1");
        assertThat(fixed(FragmentTest.read(swapped))).isEqualTo(original);
    }

    @Test
    void lostVelocityIsBlamedOnVelocities() {
        String shorter = text("TRAMDOCKCOMcomb_p.xml").replaceFirst("<Velocity>.*\n", "");
        assertThat(FragmentTest.read(shorter).problems())
                .singleElement()
                .extracting(ReadProblem::field)
                .isEqualTo("Velocities");
    }

    @Test
    void anOverlayNeedsVelocitiesButNoHeightsOrPositions() {
        String overlay = text("TRAMDOCKidle.xml")
                .replaceFirst("<Flags>.*</Flags>|<Flags />", "<Flags>Overlay</Flags>")
                .replaceAll("(?s)<(Heights|Positions)>.*</\\1>", "<$1 />");
        assertThat(FragmentTest.read(overlay).problems()).isEmpty();
        assertThat(FragmentTest.read(overlay.replaceFirst("(?s)<Velocities>.*</Velocities>", "<Velocities />"))
                        .problems())
                .extracting(ReadProblem::consequence)
                .containsExactly(ReadProblem.REJECTED);
    }

    private static String fixed(Resource resource) {
        return TextEdit.apply(
                resource.file().text(), resource.problems().get(0).fix().edits());
    }

    private static String text(String name) {
        return TestData.read(TestData.level0(name)).substring(1);
    }
}

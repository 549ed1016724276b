package aiprof.model.format.shape;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.profile.Resource;
import aiprof.model.source.Fix;
import aiprof.model.source.TextEdit;
import aiprof.model.testing.TestData;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What each fix of a reader writes, character for character, and where it must write nothing. */
class FixTextTest {
    private static final String MOVES = "<MELE><Attacks><Technique><Moves>%s</Moves></Technique></Attacks></MELE>";
    private static final String OPTIONS = "<Particle Name='a'><Options>%s</Options></Particle>";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <CHAR><Name>%s</Name></CHAR>                              | Salt & Pepper      | Salt &amp; Pepper
            <CHAR><Name>%s</Name></CHAR>                              | &lt;&#65;& B       | &lt;&#65;&amp; B
            <CHAR><!-- a & b --><Name>%s</Name></CHAR>                | R&D                | R&amp;D
            <CHAR><Name>a%s<Class>b</Class><!-- c & d --></CHAR>      | < /Name>           | </Name>
            <CHAR><!--%s--><Name>a</Name><!-- b --></CHAR>            | ` old -- new `     | ` old - - new `
            <CHAR><!--%s--><Name>a</Name></CHAR>                      | --x-               | `- -x- `
            <CHAR><!--a--><!--%s--><Name>a</Name></CHAR>              | b--c               | b- -c
            <CHAR><Name>%s<!-- b --></Name></CHAR>                    | R & D              | R &amp; D
            %s version="1.0"?><CHAR><Name>a</Name></CHAR>             | `  <?xml`          | <?xml
            <ONCC><%1$s>5</%1$s></ONCC>                               | Helth              | Health
            <CHAR><%s /></CHAR>                                       | Wepon              | Weapon
            <ONCC><Health> <!-- a -->%s <!-- b --></Health></ONCC>    | 80.0               | 80
            """)
    void aSafeFixChangesTheSlipAlone(String template, String wrong, String right) {
        assertThat(safelyFixed(template.formatted(wrong))).containsExactly(template.formatted(right));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <Maneuver Type='Puase' Duration='1' />   | <Maneuver Type='Pause' Duration='1' />
            <Attack type="PP" />                     | <Attack Type="PP" />
            <Attack Type=PP/>                        | <Attack Type="PP"/>
            <Maneuver Type=Pause Duration="1" />     | <Maneuver Type="Pause" Duration="1" />
            <Maneuver Type="Pause" Duraton="1" />    | <Maneuver Type="Pause" Duration="1" />
            <Maneuver Type="Pause" Duration="1,5" /> | <Maneuver Type="Pause" Duration="1.5" />
            """)
    void soDoesOneInAnAttribute(String wrong, String right) {
        assertThat(safelyFixed(MOVES.formatted(wrong))).containsExactly(MOVES.formatted(right));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \n "})
    void anEmptyElementIsClosedInItsStartTag(String blank) {
        assertThat(safelyFixed(OPTIONS.formatted("<Lifetime>" + blank + "</Lifetime>")))
                .containsExactly(OPTIONS.formatted("<Lifetime />"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<Particle Name='a'><Options><Lifetime><!-- 5 --></Lifetime></Options></Particle>",
                "<CHAR><Name>Salt &amp Pepper</Name></CHAR>",
                "<CHAR><Name>a&nbsp;b</Name></CHAR>",
                "<CHAR><Name>&#65 b</Name></CHAR>",
                "<CHAR><!-- <Name>a</Name> <!-- old --> --></CHAR>",
                "<CHAR><!-- unclosed <Name>a</Name> <!-- b --></CHAR>",
                "<CHAR><Name>a</Name>",
                "<CHAR><Name>a\"<\"b</Name><Class>b & c</Class></CHAR>",
                "<Particle Name=big bang><Options /></Particle>",
                "<ONCC><Health>8<!-- a -->0.0</Health></ONCC>",
                "<ONCC><AIWeaponSkill><MidShotDelay>5</MidShotDelay></AIWeaponSkill></ONCC>"
            })
    void noSafeFixGuessesOrDeletesWhatWasWritten(String xml) {
        assertThat(FragmentTest.read(xml).problems()).isNotEmpty();
        assertThat(safelyFixed(xml)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"<CHAR><Name>a</Name>,true", "<CHAR><OSD><Name>a</Name>,false", "<CHAR>a,false"})
    void aFileThatIsCutShortIsReadOnIfItLacksOnlyItsLastTag(String xml, boolean readOn) {
        Resource cut = FragmentTest.read(xml);

        assertThat(cut.problems().get(0).description()).startsWith("The file ends before <");
        assertThat(cut.status() != Resource.Status.UNREADABLE).isEqualTo(readOn);
    }

    @Test
    void aKnownOtherNameOfAFieldIsReplaced() {
        String right =
                TestData.read(TestData.level0("BINACJBOMelee Profile.xml")).substring(1);

        assertThat(safelyFixed(right.replaceFirst("Blockstun(>.*)Blockstun>", "BlockStun$1BlockStun>")))
                .containsExactly(right);
    }

    @Test
    void aCommentThatDoesNotEndItsLineStaysWhereItIs() {
        String min = "<DazedMinFrames>1</DazedMinFrames>";
        String max = "<DazedMaxFrames>2</DazedMaxFrames>";
        String guard = TestData.read(TestData.level0("ONCCdock_guard.xml")).substring(1);
        String both = "<DazedMinFrames>.*\\s*<DazedMaxFrames>.*";

        assertThat(safelyFixed(guard.replaceFirst(both, max + " <!-- a --> " + min + " <!-- b -->")))
                .containsExactly(guard.replaceFirst(both, min + " <!-- b --> <!-- a --> " + max));
    }

    private static List<String> safelyFixed(String xml) {
        return FragmentTest.read(xml).problems().stream()
                .flatMap(problem -> Stream.ofNullable(problem.fix()))
                .filter(Fix::safe)
                .map(fix -> TextEdit.apply(xml, fix.edits()))
                .toList();
    }
}

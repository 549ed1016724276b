package aiprof.validators.fix;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.field.ScalarType;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.Fix;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.source.TextEdit;
import aiprof.model.testing.Workspaces;
import aiprof.validators.finding.Finding;
import aiprof.validators.runner.Validator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A safe fix is offered only where no other meaning is plausible. */
class SafeFixTest {
    private static List<Fix> safeFixes(String xml) {
        List<Finding> findings = Validator.check(Workspaces.of("a.xml", xml)).findings().stream()
                .filter(finding -> !finding.rule().equals("missing-fields"))
                .toList();
        assertThat(findings).as(xml).isNotEmpty();
        return findings.stream()
                .map(Finding::fix)
                .filter(fix -> fix != null && fix.safe())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<CHAR><OSD><Flags>Killable</Flags></OSD></CHAR>",
                "<CHAR><OSD><Flags>InitiallyPresent</Flags></OSD></CHAR>",
                "<CHAR><OSD><Flags>NowInitiallyPresent</Flags></OSD></CHAR>",
                "<CHAR><OSD><Flags>Combatant</Flags></OSD></CHAR>",
                "<CHAR><OSD><Flags>AutoDrop</Flags></OSD></CHAR>",
                "<CHAR><OSD><Flags>FiniteAmmo</Flags></OSD></CHAR>",
                "<CHAR><OSD><Flags>Boss -Unkillable</Flags></OSD></CHAR>",
                "<CHAR><OSD><Flags>!Omniscient</Flags></OSD></CHAR>",
                "<ONCC><AIConstants><Flags>DisableMeleeFireDodge</Flags></AIConstants></ONCC>",
                "<MELE><Attacks><Technique><Flags>Uninterruptible</Flags></Technique></Attacks></MELE>",
                "<MELE><Attacks><Technique><Moves><Attack Type='P+K' /></Moves></Technique></Attacks></MELE>",
                "<MELE><Attacks><Technique><Moves><Attack Type='PPPPP' /></Moves></Technique></Attacks></MELE>",
                "<MELE><Attacks><OldTechnique><Name>Jab</Name></OldTechnique></Attacks></MELE>",
                "<ONCC><MinShotDelay>5</MaxShotDelay></ONCC>",
                "<ONCC><AIWeaponSkill><MidShotDelay>5</MidShotDelay></AIWeaponSkill></ONCC>",
                "<ONCC><Health>1F</Health></ONCC>",
                "<ONCC><Animations>tracker_animations</Animations></ONCC>",
                "<CHAR><Name>Salt &amp Pepper</Name></CHAR>",
                "<CHAR>\n  <Class>a</Class>\n  ame>guard</Name>\n</CHAR>",
                "<CHAR>\n  <Name>guard/Nam>\n  <Class>a</Class>\n</CHAR>",
                "<Particle Name=big bang><Options /></Particle>"
            })
    void whatCouldMeanSomethingElseIsLeftToItsAuthor(String xml) {
        assertThat(safeFixes(xml)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <CHAR><OSD><Flags>%s</Flags></OSD></CHAR>                          | Unkilable     | Unkillable
            <CHAR><OSD><Flags>%s</Flags></OSD></CHAR>                          | infinite_ammo | InfiniteAmmo
            <CHAR><Team>%s</Team></CHAR>                                       | Syndictae     | Syndicate
            <CMBT><MeleeOverride>%s</MeleeOverride></CMBT>                     | Always Melee  | AlwaysMelee
            <MELE><Attacks><Technique><Flags>%s</Flags></Technique></Attacks></MELE> | Interruptable | Interruptible
            <ONCC><%1$s>5</%1$s></ONCC>                                        | Helth         | Health
            <ONCC><Health>5</%s></ONCC>                                        | Heatlh        | Health
            """)
    void aPlainSlipIsMended(String template, String wrong, String right) {
        String xml = template.formatted(wrong);

        assertThat(safeFixes(xml))
                .singleElement()
                .satisfies(fix -> assertThat(TextEdit.apply(xml, fix.edits())).isEqualTo(template.formatted(right)));
    }

    @ParameterizedTest
    @CsvSource({"Killable, Unkillable", "InitiallyPresent, NotInitiallyPresent", "-Boss, Boss"})
    void theOppositeOfAFlagIsNotSuggested(String typed, String flag) {
        assertThat(Validator.check(Workspaces.of("a.xml", "<CHAR><OSD><Flags>" + typed + "</Flags></OSD></CHAR>"))
                        .findings())
                .extracting(Finding::help)
                .anyMatch(help -> help.startsWith("The flag " + flag + " means the opposite."));
    }

    /** Every name that the game knows, with a word put before it or its first word taken away. */
    @Test
    void noNameIsReachedByAddingOrDroppingAWord() {
        Stream.of(ProfileKind.values())
                .flatMap(kind -> kind.table().walk())
                .filter(field -> field.type() == ScalarType.FLAGS || field.type() == ScalarType.ENUM)
                .map(field -> field.vocabulary().names())
                .distinct()
                .forEach(names -> names.forEach(name -> Stream.of(
                                "No" + name,
                                "Un" + name,
                                "-" + name,
                                name + "2",
                                name.replaceFirst("^[A-Z][a-z]*(?=[A-Z])|^(Un|In)", ""))
                        .filter(typed -> !typed.equals(name))
                        .forEach(typed -> assertThat(SpellingSuggester.plainlyMeant(typed, List.of(name)))
                                .as(typed)
                                .isEmpty())));
    }
}

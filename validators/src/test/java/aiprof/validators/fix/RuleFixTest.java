package aiprof.validators.fix;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.source.Fix;
import aiprof.model.source.TextEdit;
import aiprof.model.testing.Workspaces;
import aiprof.validators.runner.Validator;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a rule's fix writes, and whether it counts as safe. Without a right text, no fix may be offered. */
class RuleFixTest {
    private static final String SCRIPT = """
            var int count = 0;
            var float speed = 0.0;
            var string name = "guard";
            func void main(void)
            {
                %s
            }
            func void greet(void) {}
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            type-mismatch    | speed = speed + 1;       | speed = speed + 1.0;      | true
            type-mismatch    | speed = 1 + speed;       | speed = 1.0 + speed;      | true
            type-mismatch    | speed = count + 1.5;     |                           |
            type-mismatch    | speed = speed + true;    |                           |
            unknown-function | count 5                  | count = 5                 | false
            unknown-function | count 5 6                |                           |
            unknown-function | count(5);                |                           |
            unknown-function | sleep7                   | sleep 7                   | false
            unknown-function | cutscene_sync_mark       | cutscene_sync mark        | false
            unknown-function | cutscene_sync_whenever   |                           |
            unknown-function | ai2_spwan guard          | ai2_spawn guard           | false
            unknown-function | AI2_Spawn guard          | ai2_spawn guard           | true
            call-not-made    | greet;                   | greet();                  | true
            argument-type    | door_lock 1.0            | door_lock 1               | true
            argument-type    | door_lock "1"            | door_lock 1               | true
            argument-type    | door_lock 1.5            |                           |
            argument-type    | door_lock front          |                           |
            argument-quoting | ai2_spawn(greet);        | ai2_spawn("greet");       | true
            argument-quoting | ai2_spawn name           | ai2_spawn(name)           | false
            """)
    void inAScript(String rule, String wrong, String right, Boolean safe) {
        assertFix(rule, "dock/main.bsl", SCRIPT, wrong, right, safe);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            angle-in-degrees | <ONCC><CentralRange>%s</CentralRange></ONCC>   | 60 | 0.5 | false
            angle-in-degrees | <ONCC><VerticalRange>%s</VerticalRange></ONCC> | 30 | 0.5 | false
            dodge-flags      | <ONCC><AIConstants><Flags>%s</Flags></AIConstants></ONCC> | ShootDodge | EnableMeleeFireDodge ShootDodge | false
            missing-reference | <CHAR><Class>%s</Class></CHAR>                | ONCCkonoko_generic | konoko_generic | true
            """)
    void inAProfile(String rule, String xml, String wrong, String right, boolean safe) {
        assertFix(rule, "a.xml", xml, wrong, right, safe);
    }

    private static void assertFix(String rule, String path, String template, String wrong, String right, Boolean safe) {
        String text = template.formatted(wrong);

        assertThat(Validator.check(Workspaces.of(path, text)).findings())
                .filteredOn(finding -> finding.rule().equals(rule))
                .singleElement()
                .satisfies(finding -> {
                    Optional<Fix> fix = Optional.ofNullable(finding.fix());
                    assertThat(fix.map(own -> TextEdit.apply(text, own.edits())))
                            .isEqualTo(Optional.ofNullable(right).map(template::formatted));
                    assertThat(fix.map(Fix::safe)).isEqualTo(Optional.ofNullable(safe));
                });
    }
}

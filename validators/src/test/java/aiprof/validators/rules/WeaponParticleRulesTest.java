package aiprof.validators.rules;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.testing.TestData;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.Workspace;
import aiprof.validators.runner.Validator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Single edits to the sample pistol's particles, which the game's own weapon then fires. */
class WeaponParticleRulesTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "e01 | <Flags /> | <Flags>InitiallyOn</Flags> | ERROR particle-flood | WARNING particle-flood",
                "e01 | <Copies>1< | <Copies>9000< | ERROR particle-flood | ''",
                "e01 | <Probability>1< | <Probability>0< | ERROR empty-emitter | WARNING empty-emitter",
                "e01 | <Copies>1</Copies> | '' | ERROR empty-emitter | WARNING empty-emitter",
                "e01 | >dk_pistol_p01< | >nothing< | ERROR missing-reference | WARNING missing-reference",
                "e01 | <HasAttachmentMatrix>true | <HasAttachmentMatrix>false | WARNING particle-switch | ''",
                "p01 | <CollideWithChars>true | <CollideWithChars>false | WARNING particle-switch | WARNING particle-switch",
                "p01 | <HasCollisionCache>true | <HasCollisionCache>false | NOTE particle-switch | NOTE particle-switch",
                "e01 | <Probability>1< | <Probability>0.5< | '' | ''"
            })
    void anEditIsGraverWhereAWeaponFiresIt(String particle, String from, String to, String fired, String unused) {
        String file = "BINA3RAPdk_pistol_" + particle + ".xml";
        String text = TestData.read(TestData.level0(file));
        assertThat(text).contains(from);

        assertThat(findings(Workspaces.overGame(file, text.replace(from, to)))).isEqualTo(fired);
        assertThat(findings(Workspaces.overGame("BINA3RAPspare.xml", text.replace(from, to))))
                .isEqualTo(unused);
    }

    @Test
    void theArmouryHasNothingWorseThanNotes() {
        assertThat(findings(Workspaces.armoury())).doesNotContain("ERROR", "WARNING", "particle", "emitter");
    }

    private static String findings(Workspace workspace) {
        return Validator.check(workspace).findings().stream()
                .map(finding -> finding.severity() + " " + finding.rule())
                .collect(Collectors.joining(", "));
    }
}

package aiprof.validators.rules;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.testing.TestData;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.Workspace;
import aiprof.validators.finding.Finding;
import aiprof.validators.runner.Validator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What findings say: the direction of a miss, the figure to write, and whether a fix is safe. The cases check only where they stand. */
class AdviceTest {
    private static final String MUZZLE = """
            <Particle><Emitters><Emitter>
              <Class>bolt</Class><Flags>InitiallyOn</Flags><Probability>1</Probability><Copies>1</Copies>
              <Speed><Uniform><Speed>400</Speed></Uniform></Speed>
            </Emitter></Emitters></Particle>
            """;
    private static final String BOLT = """
            <Particle><Events>
              <Update><MoveGravity><Fraction>2</Fraction></MoveGravity></Update>
              <HitCharacter><DamageChar><Damage>10</Damage></DamageChar></HitCharacter>
            </Events></Particle>
            """;

    /** A weapon whose firing mode has these fields, each given as TAG=VALUE. */
    private static String weapon(String fields) {
        return """
                <ONWC>
                  <FiringModes><AIFiringMode>%s</AIFiringMode></FiringModes>
                  <Particles><ONWCParticle>
                    <ParticleClass>muzzle</ParticleClass><UsedAmmo>1</UsedAmmo><TriggeredBy>0</TriggeredBy>
                  </ONWCParticle></Particles>
                </ONWC>
                """.formatted(fields.replaceAll("(\\w+)=(\\S+)", "<$1>$2</$1>"));
    }

    private static List<Finding> findings(Workspace workspace, String rule) {
        return Validator.check(workspace).findings().stream()
                .filter(finding -> finding.rule().equals(rule))
                .toList();
    }

    private static List<Finding> ofWeapon(String fields, String rule) {
        return findings(
                Workspaces.of("ONWCrifle.xml", weapon(fields), "BINA3RAPmuzzle.xml", MUZZLE, "BINA3RAPbolt.xml", BOLT),
                rule);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ProjectileSpeed=500 ProjectileGravity=2 | ballistic-arc      | land short           | ProjectileSpeed to 400
            ProjectileSpeed=300 ProjectileGravity=2 | ballistic-arc      | land long            | ProjectileSpeed to 400
            ProjectileSpeed=400 ProjectileGravity=1 | ballistic-arc      | land short           | ProjectileGravity to 2
            ProjectileSpeed=400 ProjectileGravity=3 | ballistic-arc      | land long            | ProjectileGravity to 2
            ProjectileSpeed=0 ProjectileGravity=0   | ballistic-arc      | falls 24.5 units     | ProjectileSpeed to 400
            PredictionSpeed=200                     | prediction-speed   | pass ahead of        | PredictionSpeed to 400
            PredictionSpeed=501                     | prediction-speed   | pass behind          | PredictionSpeed to 400
            PredictionSpeed=0                       | prediction-speed   | divides by it        | units a second
            PredictionSpeed=-5                      | prediction-speed   | aims behind          | units a second
            MinShootingDistance=200 MaxShootingDistance=60 | no-firing-distance | keeps 100 units | below 120
            """)
    void aWeaponsFaultIsDescribedRightly(String fields, String rule, String message, String help) {
        assertThat(ofWeapon(fields, rule)).singleElement().satisfies(finding -> {
            assertThat(finding.message()).contains(message);
            assertThat(finding.help()).contains(help);
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {320, 500})
    void aSpeedAtTheEdgeOfTheToleranceIsLeftAlone(int speed) {
        assertThat(ofWeapon("PredictionSpeed=" + speed, "prediction-speed")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            HostileThreatStrongTimer   | -1  | negative-value | forgets the contact
            FriendlyThreatStrongTimer  | -1  | negative-value | never passes
            PredictPositionDelayFrames | -1  | negative-value | misses a moving target
            EarshotRadius              | -1  | hearing-range  | heard as with 1
            EarshotRadius              | 0   | hearing-range  | deaf
            CentralDistance            | -90 | cannot-see     | still works, out to 90
            CentralDistance            | 0   | cannot-see     | blind
            HostileThreatDefiniteTimer | 50  | forgets-enemy  | about 9 of every 60 seconds
            """)
    void aClasssFaultIsDescribedRightly(String tag, String value, String rule, String message) {
        Workspace workspace = Workspaces.of("ONCCx.xml", "<ONCC><%s>%s</%s></ONCC>".formatted(tag, value, tag));

        assertThat(findings(workspace, rule))
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .contains(message);
    }

    @Test
    void aimIsListedAsNotCheckedWithoutTheProjectile() {
        Workspace workspace = Workspaces.of("ONWCrifle.xml", weapon("PredictionSpeed=1"), "BINA3RAPmuzzle.xml", MUZZLE);
        assertThat(Validator.check(workspace).notChecked())
                .anyMatch(entry -> entry.reason().contains("the particle 'bolt' was not found"));
    }

    /** What goes unlisted here would pass {@code --require-checked}. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lab/extra.bsl | func extra { theirs(); }                  | other
            lab/extra.bsl | func extra { theirs = 1; }                | other
            lab/extra.bsl | var int mine = theirs;                    | other
            lab/main.bsl  | func main { ai2_spawn("guard"); }         | whose lists were not supplied
            lab/main.bsl  | func main { chr_giveweapon(0, "gun"); }   | weapons, classes and animations
            a.xml | <CHAR><Scripts><Die>theirs</Die></Scripts></CHAR> | script
            a.xml | <DOOR><Events><ActivateAlarm TargetId="1" /></Events></DOOR>  | Who hears the alarms
            a.xml | <DOOR><Events><ActivateTurret TargetId="1" /></Events></DOOR> | Give --base
            a.xml | <TRAC><Animations>%1$sa%2$s%1$sb%2$s%1$sc%2$s%1$sd%2$s</Animations></TRAC> | are not in the mod
            """)
    void whatTheFilesCannotTellIsListedAsNotChecked(String path, String template, String reason) {
        String text = template.formatted("<TRACAnimation><Animation>TRAM", "</Animation></TRACAnimation>");

        assertThat(Validator.check(Workspaces.of(path, text)).notChecked())
                .anyMatch(entry -> entry.reason().contains(reason), reason);
    }

    @ParameterizedTest
    @CsvSource({"0,1", "2,0", "3,1"})
    void anAlarmNeedsAnAiInItsGroup(int group, int warnings) {
        String list = "level1_Final/BINACJBOCharacter.xml";
        String playerIn0AndGuardIn2 = TestData.read(TestData.GAME_XML.resolve(list))
                .replaceAll("<AlarmGroups>\\d+<", "<AlarmGroups>0<")
                .replaceFirst("<AlarmGroups>0<", "<AlarmGroups>1<")
                .replaceFirst("<AlarmGroups>0<", "<AlarmGroups>4<");
        String door = "<DOOR><Events><ActivateAlarm TargetId='" + group + "' /></Events></DOOR>";

        assertThat(findings(
                        Workspaces.of(list, playerIn0AndGuardIn2, "level1_Final/BINACJBODoor.xml", door),
                        "useless-event"))
                .hasSize(warnings);
    }

    @Test
    void aLinkOutOfTheModIsListedAsNotChecked() {
        Workspace workspace = Workspaces.of("ONCCx.xml", "<ONCC><Animations>TRACelsewhere</Animations></ONCC>");
        assertThat(Validator.check(workspace).notChecked())
                .anyMatch(entry -> entry.reason().contains("'elsewhere' is not in the mod"));
    }

    @ParameterizedTest
    @CsvSource({"DOCK_GUARD, true", "dock_gaurd, false"})
    void onlyAChangeOfCaseIsASafeFixOfAName(String name, boolean safe) {
        Workspace workspace = Workspaces.overGame("BINACJBOCharacter.xml", "<CHAR><Class>" + name + "</Class></CHAR>");
        assertThat(findings(workspace, "missing-reference")).singleElement().satisfies(finding -> {
            assertThat(finding.message()).contains("in the mod or the base game");
            assertThat(finding.fix().safe()).isEqualTo(safe);
        });
    }
}

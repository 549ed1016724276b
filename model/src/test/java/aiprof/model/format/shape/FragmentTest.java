package aiprof.model.format.shape;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.field.FieldNode;
import aiprof.model.field.FloatValue;
import aiprof.model.format.xml.XmlReader;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.profile.character.AiConstants;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceFile;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Short files as people type them from the wiki. */
class FragmentTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <PeripheralDistance>4</PeripheralDistance><CentralDistance>3</CentralDistance> | ONCC | AIConstants/VisionConstants/CentralDistance=3
            <Oni><VisionConstants><CentralDistance>3</CentralDistance></VisionConstants></Oni> | ONCC | AIConstants/VisionConstants/CentralDistance=3
            <Oni><ONCC id="0"><Health>9</Health></ONCC></Oni>                            | ONCC | Health=9
            <ONCC><Health>9</Health><Flags>ShootDodge</Flags></ONCC>                     | ONCC | AIConstants/Flags=ShootDodge
            <ONCC><ShotGroupError>2</ShotGroupError></ONCC>                              | ONCC | AIConstants/WeaponSkills/AIWeaponSkill[1]/ShotGroupError=2
            <MinShootingDistance>70</MinShootingDistance>                                | ONWC | FiringModes/AIFiringMode[1]/MinShootingDistance=70
            <ONWC><AIFiringMode><AimRadius>1</AimRadius></AIFiringMode></ONWC>           | ONWC | FiringModes/AIFiringMode[1]/AimRadius=1
            <CMBT><ShortRange>40</ShortRange><ShortRange>Melee</ShortRange></CMBT>       | CMBT | Combat/ShortRange=40
            <CMBT><ShortRange>40</ShortRange><ShortRange>Melee</ShortRange></CMBT>       | CMBT | Behaviors/ShortRange=Melee
            <CHAR><Name>a</Name><Flags>Boss</Flags><MeleeId>3</MeleeId></CHAR>           | CHAR | Flags=Boss
            <Technique><Name>a</Name></Technique><Technique><Weight>2</Weight><Name>b</Name></Technique> | MELE | Attacks/Technique[b]/Weight=2
            <MELE><Evades><Technique><Evade Type="RollLeft" /></Technique></Evades></MELE> | MELE | Evades/Technique[1]/Moves/Evade[1]/Type=RollLeft
            """)
    void isReadByTagNameWithOneError(String xml, ProfileKind kind, String value) {
        Resource resource = read(xml);
        assertThat(resource.status()).isEqualTo(Resource.Status.FRAGMENT);
        assertThat(resource.instances()).extracting(ResourceInstance::kind).containsExactly(kind);
        assertThat(resource.instances().get(0).node().walk().map(FieldNode::toString))
                .contains(value);
        assertThat(resource.problems()).extracting(ReadProblem::kind).containsExactly(ReadProblemKind.MISSING_FIELDS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <ONCC><Vision><CentralDistance>3</CentralDistance></Vision></ONCC>          | AIConstants/VisionConstants/CentralDistance=3
            <ONCC><AI><Vision><CentralDistance>3</CentralDistance></Vision></AI></ONCC> | AIConstants/VisionConstants/CentralDistance=3
            <AIProfile><CentralDistance>3</CentralDistance></AIProfile>                 | AIConstants/VisionConstants/CentralDistance=3
            <Oni><Mod><ONCC><Health>9</Health></ONCC></Mod></Oni>                       | Health=9
            <Oni><Objects><ONCC><Health>9</Health></ONCC></Objects></Oni>               | Health=9
            <Weapon><AimRadius>1</AimRadius></Weapon>                                   | FiringModes/AIFiringMode[1]/AimRadius=1
            <MELE><Techniques><Technique><Weight>2</Weight></Technique></Techniques></MELE> | Attacks/Technique[1]/Weight=2
            <Evades><Techniques><Technique><Weight>2</Weight></Technique></Techniques></Evades> | Evades/Technique[1]/Weight=2
            """)
    void wrongWrapperIsOneMoreErrorAndHidesNothing(String xml, String value) {
        Resource resource = read(xml);
        assertThat(resource.instances().get(0).node().walk().map(FieldNode::toString))
                .contains(value);
        assertThat(resource.problems()).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            <Oni><ONCC><Health>9</Health></ONCC><MELE><Notice>1</Notice></MELE></Oni>
            <MELE><Notice>1</Notice></MELE><ONCC><Health>9</Health></ONCC>
            """)
    void profilesThatCannotShareAFileAreAllRead(String xml) {
        Resource resource = read(xml);
        assertThat(resource.instances())
                .extracting(ResourceInstance::kind)
                .containsExactlyInAnyOrder(ProfileKind.ONCC, ProfileKind.MELE);
        assertThat(resource.problems()).extracting(ReadProblem::kind).containsOnlyOnce(ReadProblemKind.BAD_ENVELOPE);
    }

    @Test
    void settingOfAnotherKindIsSentThere() {
        assertThat(read("<CMBT><MinShootingDistance>9</MinShootingDistance></CMBT>")
                        .problems())
                .extracting(ReadProblem::help)
                .contains("It is a setting of a weapon. Move it into the ONWC.");
    }

    @Test
    void wikiSpellingsAreUnderstoodAndCorrected() {
        Resource resource = read(
                "<ONCC><PredictPositionDelay>5</PredictPositionDelay><Flags>EnableMeleeDodge noStartleAnim</Flags></ONCC>");
        AiConstants ai = resource.profiles(CharacterClass.class).get(0).ai();
        assertThat(ai.targeting().predictPositionDelayFrames().get()).isEqualTo(5);
        assertThat(ai.flags()).hasToString("NoStartleAnim EnableMeleeFireDodge");
        assertThat(resource.problems())
                .extracting(ReadProblem::help)
                .contains("Write <PredictPositionDelayFrames>.", "Write EnableMeleeFireDodge NoStartleAnim.");
    }

    @Test
    void whatIsLackedIsUnknownAndNeverZero() {
        CharacterClass character = read("<ONCC><Health>9</Health></ONCC>")
                .profiles(CharacterClass.class)
                .get(0);
        FloatValue speed = character.ai().rotationSpeed();
        assertThat(List.of(speed.isKnown(), speed.isAtMost(0), speed.isAbove(0)))
                .containsOnly(false);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <project><Name>x</Name></project>                    | FOREIGN
            <!DOCTYPE html><html><br></html>                     | FOREIGN
            <Objects><Thing /></Objects>                         | FOREIGN
            <Oni><TXMP id="0"><Flags /></TXMP></Oni>             | OTHER_KIND
            <Oni><Texture><Format>DXT1</Format><Flags /></Texture></Oni> | OTHER_KIND
            <Oni><Texture><Image>a.tga</Image></Texture></Oni>   | OTHER_KIND
            <Oni><Level><Objects><Import /></Objects></Level></Oni> | OTHER_KIND
            <UserProfile><Login>x</Login></UserProfile>          | FOREIGN
            <Oni><Objects><FURN Id="1" /></Objects></Oni>        | OTHER_KIND
            <Oni><ImpactEffects><Impact /></ImpactEffects></Oni> | OTHER_KIND
            """)
    void otherXmlIsPassedOver(String xml, Resource.Status status) {
        Resource resource =
                ProfileExtractor.read("x", XmlReader.read(SourceFile.ofText("x.xml", xml), ProfileExtractor::isOniTag));
        assertThat(resource.status()).isEqualTo(status);
        assertThat(resource.problems()).isEmpty();
    }

    static Resource read(String xml) {
        return ProfileExtractor.read(
                "typed", XmlReader.read(SourceFile.ofText("typed.xml", xml), ProfileExtractor::isOniTag));
    }
}

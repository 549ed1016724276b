package aiprof.model.mechanics.fighter;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.field.Field;
import aiprof.model.field.Profile;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.PositionMove;
import aiprof.model.profile.melee.TechniqueMove;
import aiprof.model.testing.Workspaces;
import java.util.List;
import org.junit.jupiter.api.Test;

class DefaultProfilesTest {
    private final MissingValueFiller filler = new MissingValueFiller();

    @Test
    void everyDefaultIsCompleteAndCompiles() {
        for (ProfileKind kind : DefaultProfiles.KINDS) {
            assertThat(DefaultProfiles.resource(kind).problems()).isEmpty();
            assertThat(DefaultProfiles.instance(kind).node().walk()).noneMatch(MissingValueFiller::isGap);
        }
    }

    @Test
    void aFragmentKeepsItsValuesAndGetsTheRest() {
        Profile completed = complete(
                "<ONCC><Health>55</Health><RotationSpeed>fast</RotationSpeed><AIWeaponSkill><MinShotDelay>9</MinShotDelay></AIWeaponSkill></ONCC>");
        CharacterClass filled = (CharacterClass) completed;

        assertThat(filled.health().get()).isEqualTo(55);
        assertThat(DefaultProfiles.supplied(filled.health())).isFalse();
        assertThat(DefaultProfiles.supplied(filled.ai().rotationSpeed())).isTrue();
        assertThat(filled.ai().weaponSkills())
                .hasSize(13)
                .allMatch(skill -> skill.minShotDelay().is(9));
        assertThat(filler.filled())
                .extracting(Field::path)
                .contains("AirConstants", "AIConstants/RotationSpeed")
                .doesNotContain("Health");
        assertThat(filled.node().walk()).noneMatch(MissingValueFiller::isGap);
    }

    @Test
    void aMoveGetsItsParametersButNeverAnotherType() {
        MeleeProfile filled = (MeleeProfile) complete("""
                <MELE><Attacks><Technique><Weight>7</Weight><Moves>
                <Position Type="CloseForward" /><Attack Type="Nonsense" />
                </Moves></Technique></Attacks></MELE>""");
        List<TechniqueMove> moves = filled.attacks().get(0).moves();

        assertThat(filled.attacks().get(0).name()).hasToString("Technique 1");
        assertThat(((PositionMove) moves.get(0)).maxRunInDist().isAbove(0)).isTrue();
        assertThat(moves.get(1).knownType()).isEmpty();
        assertThat(filled.node().walk()).noneMatch(MissingValueFiller::isGap);
    }

    private Profile complete(String xml) {
        return filler.complete(
                Workspaces.of("typed.xml", xml).resources().get(0).instances().get(0));
    }
}

package aiprof.model.defaults;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.field.Field;
import aiprof.model.profile.Kind;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.Move;
import aiprof.model.profile.melee.PositionMove;
import aiprof.model.testing.Workspaces;
import java.util.List;
import org.junit.jupiter.api.Test;

class DefaultsTest {
    @Test
    void everyDefaultIsCompleteAndCompiles() {
        for (Kind kind : Defaults.KINDS) {
            assertThat(Defaults.resource(kind).problems()).isEmpty();
            assertThat(Defaults.instance(kind).node().walk()).noneMatch(GapFiller::isGap);
        }
    }

    @Test
    void aFragmentKeepsItsValuesAndGetsTheRest() {
        Completion completion = complete(
                "<ONCC><Health>55</Health><RotationSpeed>fast</RotationSpeed><AIWeaponSkill><MinShotDelay>9</MinShotDelay></AIWeaponSkill></ONCC>");
        CharacterClass filled = (CharacterClass) completion.profile();

        assertThat(filled.health().get()).isEqualTo(55);
        assertThat(Defaults.supplied(filled.health())).isFalse();
        assertThat(Defaults.supplied(filled.ai().rotationSpeed())).isTrue();
        assertThat(filled.ai().weaponSkills())
                .hasSize(13)
                .allMatch(skill -> skill.minShotDelay().is(9));
        assertThat(completion.filled())
                .extracting(Field::path)
                .contains("AirConstants", "AIConstants/RotationSpeed")
                .doesNotContain("Health");
        assertThat(filled.node().walk()).noneMatch(GapFiller::isGap);
    }

    @Test
    void aMoveGetsItsParametersButNeverAnotherType() {
        MeleeProfile filled = (MeleeProfile) complete("""
                <MELE><Attacks><Technique><Weight>7</Weight><Moves>
                <Position Type="CloseForward" /><Attack Type="Nonsense" />
                </Moves></Technique></Attacks></MELE>""").profile();
        List<Move> moves = filled.attacks().get(0).moves();

        assertThat(filled.attacks().get(0).name()).hasToString("Technique 1");
        assertThat(((PositionMove) moves.get(0)).maxRunInDist().isAbove(0)).isTrue();
        assertThat(moves.get(1).knownType()).isEmpty();
        assertThat(filled.node().walk()).noneMatch(GapFiller::isGap);
    }

    private static Completion complete(String xml) {
        return Completion.of(
                Workspaces.of("typed.xml", xml).resources().get(0).instances().get(0));
    }
}

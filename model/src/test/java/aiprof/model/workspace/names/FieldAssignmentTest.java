package aiprof.model.workspace.names;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aiprof.model.field.FieldNode;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.source.UsageException;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.ReferenceScope;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FieldAssignmentTest {
    private static final ReferenceScope GAME = Workspaces.game().scope();
    private static final List<FieldNode> FIGHTER = Stream.of(
                    GAME.named(CharacterClass.class, "dock_guard"),
                    GAME.named(WeaponClass.class, "dk_pistol"),
                    GAME.combatProfile(0),
                    GAME.meleeProfile(10))
            .map(lookup -> lookup.found().orElseThrow().node().root())
            .toList();
    private static final OptionalInt PISTOL_SKILL = OptionalInt.of(1);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            health=120                          | Health=120
            PredictPositionDelay=3              | AIConstants/Targeting/PredictPositionDelayFrames=3
            Combat/ShortRange=3.5m              | Combat/ShortRange=35
            OSD/Combat/ShortRange=12,5          | Combat/ShortRange=12.5
            Technique[Double punch]/Weight=7    | Attacks/Technique[Double punch]/Weight=7
            Evades/Technique[2]/Weight=7        | Evades/Technique[Roll left]/Weight=7
            Technique[Jab]/MaxRunInDist=9       | Attacks/Technique[Jab]/Moves/Position[1]/MaxRunInDist=9
            AimRadius=9                         | FiringModes/AIFiringMode[1]/AimRadius=9
            AIFiringMode[2]/AimRadius=9         | FiringModes/AIFiringMode[2]/AimRadius=9
            ShotGroupError=9                    | AIConstants/WeaponSkills/AIWeaponSkill[2]/ShotGroupError=9
            CentralMax=30deg                    | AIConstants/VisionConstants/CentralMax=0.866025
            VerticalRange=30°                   | AIConstants/VisionConstants/VerticalRange=0.5
            ONCC/DazedMinFrames=1.5s            | AIConstants/DazedMinFrames=90
            AIConstants/Flags=-ShootDodge +nostartleanim | AIConstants/Flags=NoStartleAnim EnableMeleeFireDodge
            MeleeOverride=alwaysmelee           | Combat/MeleeOverride=AlwaysMelee
            """)
    void changesOneValue(String assignment, String expected) {
        assertThat(changes(assignment)).containsExactly(expected);
    }

    @Test
    void starChangesEveryItem() {
        assertThat(changes("AIWeaponSkill[*]/MinShotDelay=1")).hasSize(13);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ShortRange=5             | CMBT/Behaviors/ShortRange
            DazedMinFrames=5         | MELE/DazedMinFrames
            Helth=5                  | Did you mean Health?
            Technique[Jib]/Weight=5  | [Jab]
            Targeting=5              | AIConstants/Targeting/PredictAmount
            Health=5deg              | It is hit points
            Health=lots              | whole number
            CentralMax=200deg        | cannot be
            MeleeOverride=AlwayMelee | Write AlwaysMelee
            Health                   | FIELD=VALUE
            =5                       | FIELD=VALUE
            """)
    void refusesWithAdvice(String assignment, String advice) {
        assertThatThrownBy(() -> changes(assignment))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(advice);
    }

    private static List<String> changes(String assignment) {
        List<String> changed =
                new ArrayList<>(values(FieldAssignment.parse(assignment).applyTo(FIGHTER, PISTOL_SKILL)));
        changed.removeAll(new HashSet<>(values(FIGHTER)));
        return changed;
    }

    private static List<String> values(List<FieldNode> roots) {
        return roots.stream().flatMap(FieldNode::walk).map(FieldNode::toString).toList();
    }
}

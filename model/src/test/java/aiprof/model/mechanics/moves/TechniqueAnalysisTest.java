package aiprof.model.mechanics.moves;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.model.testing.MeleeXml;
import aiprof.model.testing.Workspaces;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TechniqueAnalysisTest {
    private static final AnimationLibrary GUARD = AnimationLibraryTest.sample("dock_guard");

    private static TechniqueAnalysis check(String technique, AnimationLibrary library) {
        MeleeProfile profile = Workspaces.of("m.xml", MeleeXml.profile("", technique, "", ""))
                .profiles(MeleeProfile.class)
                .get(0);
        return TechniqueAnalysis.of(profile.attacks().get(0), library);
    }

    private static TechniqueAnalysis check(String moves) {
        return check(MeleeXml.technique(10, moves), GUARD);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            KL                        | 0 | NO_ANIMATION
            K_Front                   | 0 | NO_ANIMATION
            RunForward 0 20 4, P      | 1 | WRONG_STANCE
            K, PP                     | 1 | NOT_A_FOLLOW_UP
            P, Pause 1, PP            | 2 | NOT_A_FOLLOW_UP
            P, RollLeft               | 1 | EVADE_NOT_FIRST
            P_Front, P_Front          | 1 | SECOND_THROW
            """)
    void findsTheBrokenMove(String moves, int index, TechniqueAnalysis.Fault fault) {
        TechniqueAnalysis.Broken broken = check(moves).broken().orElseThrow();
        assertThat(broken.index()).isEqualTo(index);
        assertThat(broken.fault()).isEqualTo(fault);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ATTACK   | ''                            | NO_MOVES
            ATTACK   | Pause 1, KL                   | FIRST_MOVE_BROKEN
            ATTACK   | CloseLeft 0 20 4, KL          | NOTHING_TO_POSITION_FOR
            ATTACK   | Stand                         | NOTHING_TO_POSITION_FOR
            ATTACK   | RollLeft                      | EVADE_IN_ATTACKS
            ATTACK   | Stand, CloseForward 0 20 4, P | SECOND_POSITION
            ATTACK   | Maneuver:Crouch 1, P          | BROKEN_ANIMATION
            ATTACK   | StartToCrouch, BarabasWave 50 | BROKEN_ANIMATION
            EVADE    | P                             | NOT_ONE_EVADE
            EVADE    | RollLeft, P                   | NOT_ONE_EVADE
            MANEUVER | Pause 1, P                    | NOT_A_MANEUVER
            """)
    void knowsWhatCanNeverBeChosen(TechniqueBranch branch, String moves, ZeroWeightReason reason) {
        assertThat(check(moves).never(branch).orElseThrow().reason()).isEqualTo(reason);
        assertThat(reason.isPermanent()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ATTACK   | PP
            ATTACK   | P, KL
            ATTACK   | Advance 1 10 5, P, CloseForward 0 9 1, K
            ATTACK   | RandomStop 50, Stand, CloseForward 0 9 1, P
            EVADE    | RollLeft
            MANEUVER | RollLeft, Pause 1
            """)
    void passesWhatCanBeChosen(TechniqueBranch branch, String moves) {
        assertThat(check(moves).never(branch)).isEmpty();
    }

    @Test
    void anAnimationThatMayExistIsNotMissing() {
        TechniqueAnalysis check = check(MeleeXml.technique(10, "CloseLeft 0 20 4, KL, P"), AnimationLibrary.UNKNOWN);
        assertThat(check.broken()).isEmpty();
        assertThat(check.direction()).contains(BodySide.LEFT);
        assertThat(check.isDamaging()).isTrue();
    }

    @Test
    void aMoveOfUnknownTypeEndsTheChecksWithoutAVerdict() {
        TechniqueAnalysis check = check(MeleeXml.technique(10, "Stand, P").replace("\"P\"", "\"Zzz\""), GUARD);
        assertThat(check.isCertain()).isFalse();
        assertThat(check.never(TechniqueBranch.ATTACK)).isEmpty();
    }
}

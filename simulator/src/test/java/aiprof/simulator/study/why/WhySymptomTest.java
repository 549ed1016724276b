package aiprof.simulator.study.why;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.names.FieldAssignment;
import aiprof.simulator.run.DuelRunSettings;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterResolver;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhySymptomTest {
    /** Fewer than the command allows, which these plain causes do not need. */
    private static final int FIGHTS = 12;

    private static final String RUNNER =
            "Character:<Name>guard_unarmed:CombatId=0; Combat::NoGunBehavior=RunForAlarm; ";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "player | brawler | attack | in-combat | Character:<OSD>:Flags=NonCombatant",
                "guard_unarmed | brawler | attack | team | Character:<Name>guard_unarmed:Team=TCTF",
                "guard_pistol | brawler | shoot | fired | ONWCdk_pistol::MaxShootingDistance=4.5",
                "guard_unarmed | brawler | throw | had-weight | Melee:Hip throw:RepeatDelay=60000",
                "guard_unarmed | brawler | block | noticed | Melee::Notice=1",
                "guard_unarmed | brawler | notice | noticed | Melee::Notice=1",
                "guard_unarmed | brawler | alarm | ran-for-console | " + RUNNER + "Combat::SearchDistance=25",
                "guard_pistol | brawler | alarm | heard-alarm | Character:<Name>guard_pistol:AlarmGroups=0",
                "guard_unarmed | guard_pistol | dodge | dodged-gunfire | ONWCdk_pistol::FireSpreadLength=0",
                "guard_unarmed | brawler | throw | threw | TRAMDOCKCOMthrow_fw_p.xml::Distance=0.5",
                "guard_pistol | brawler | shoot | hurt-by-gun | dk_pistol_e01::Probability=0",
                "brawler | guard_unarmed | attack | picked | TRACdock_heavy::ParentCollection=",
                "guard_unarmed | brawler | block | blocked | TRAMDOCKCOMblock.xml::FirstLevel=5",
                "boss_launcher | guard_pistol | shoot | fired | ONWCdk_launcher::ProjectileGravity=0",
                "brawler | guard_pistol | attack | in-melee | Character:<Name>brawler:CombatId=3",
                "guard_unarmed | brawler | throw | had-weight | TRAMDOCKCOMthrow_fw_p_tgt::Flags=Atomic NoTurn",
                "guard_pistol | brawler | shoot | loaded | Character:<Name>guard_pistol:Weapon=dk_pistl"
            })
    void namesThePlantedLineWithNoBaseToCompareWith(
            String own, String enemy, String symptom, String obstacle, String edits) throws IOException {
        PlantedCause cause = PlantedCause.of(edits, false);

        WhyAnswer answer = ask(symptom, cause.workspace(), own, enemy).get(0);

        assertThat(answer.origin()).hasToString(cause.place());
        assertThat(answer.obstacle()).isEqualTo(obstacle);
        assertThat(answer.effect().orElseThrow().gain().low()).isPositive();
    }

    @Test
    void advisesTheGamesValueWhereTheModChangedIt() throws IOException {
        PlantedCause cause = PlantedCause.of("Melee::Single=12", true);

        WhyAnswer answer =
                ask("block", cause.workspace(), "guard_unarmed", "brawler").get(0);

        assertThat(answer.origin()).hasToString(cause.place());
        assertThat(answer.effect().orElseThrow().changes())
                .singleElement()
                .extracting(WhyAnswer.ValueChange::to)
                .isEqualTo("35");
    }

    @Test
    void correctsAParticleThatTheGameIsKnownToLack() throws IOException {
        PlantedCause cause = PlantedCause.of("ONWCdk_pistol::ParticleClass=dk_pistl_e01", true);

        WhyAnswer answer =
                ask("shoot", cause.workspace(), "guard_pistol", "brawler").get(0);

        assertThat(answer.origin()).hasToString(cause.place());
        assertThat(answer.steps()).last().extracting(WhyAnswer.StepCount::count).isEqualTo(0L);
    }

    @Test
    void theAdviceHasTheEffectThatIsClaimed() {
        WhyAnswer before = ask("block", Workspaces.game(), "guard_unarmed", "brawler", "Single=0")
                .get(0);
        WhyAnswer.ValueChange change = before.effect().orElseThrow().changes().get(0);

        WhyAnswer after = ask(
                        "block", Workspaces.game(), "guard_unarmed", "brawler", change.field() + "=" + change.to())
                .get(0);

        assertThat(after.steps().stream().map(WhyAnswer.StepCount::count))
                .isEqualTo(before.steps().stream()
                        .map(step -> step.withAdvice().orElseThrow())
                        .toList());
    }

    @Test
    void joinsChangesThatAreNotEnoughAlone() {
        WhyAnswer answer = ask(
                        "attack",
                        Workspaces.game(),
                        "guard_unarmed",
                        "brawler",
                        "CHAR/Flags=NonCombatant",
                        "Behaviors/MediumRange=Stare",
                        "Behaviors/ShortRange=Stare")
                .get(0);

        assertThat(answer.effect().orElseThrow().changes())
                .extracting(WhyAnswer.ValueChange::field)
                .contains("Flags", "Behaviors/ShortRange");
    }

    @Test
    void aSparringPartnerIsNotAsked() {
        assertThatThrownBy(() -> ask("block", Workspaces.game(), "player:bandit", "player:bandit"))
                .hasMessageContaining("the game's AI");
    }

    static List<WhyAnswer> ask(String question, Workspace workspace, String own, String enemy, String... sets) {
        FighterResolver resolver = new FighterResolver(workspace);
        List<Fighter> side =
                resolver.side(own, Stream.of(sets).map(FieldAssignment::parse).toList());
        DuelRunSettings plan = DuelRunSettings.exactly(FIGHTS, 1);
        RemedySearch search = new RemedySearch(FIGHTS, (before, after, scope) -> false, plan.monitor());
        return WhyStudy.answer(question, side, resolver.side(enemy), FightSettings.usual(1), plan, search)
                .answers();
    }
}

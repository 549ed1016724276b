package aiprof.simulator.setup;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.testing.Workspaces;
import aiprof.simulator.run.DrawExplainer;
import aiprof.simulator.scene.Diary;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.DuelOutcome;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightListener;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnkillableAndInvisibleTest {
    private static final FighterResolver GAME = new FighterResolver(Workspaces.game());

    private static List<Fighter> edited(String name, String change) {
        return List.of(Edits.apply(GAME.fighter(name), List.of(change)));
    }

    @Test
    void anUnkillableFighterStaysAtOneHitPointAndNeverLoses() {
        Fight fight = Matchup.compile(
                        edited("guard_unarmed", "CHAR:Flags=Unkillable"),
                        GAME.side("boss_unarmed"),
                        FightSettings.usual(1))
                .newFight(FightListener.NONE);
        fight.limitTo(2500);

        assertThat(fight.run(0)).isEqualTo(DuelOutcome.TIME_LIMIT);
        assertThat(fight.body(0).healthAndShields().health()).isEqualTo(1);
        assertThat(DrawExplainer.reason(DuelOutcome.TIME_LIMIT, fight)).contains("A beaten but Unkillable");
    }

    @ParameterizedTest
    @CsvSource({"0, 100, false", "600, 89, false", "600, 90, true", "600, 599, true", "600, 600, false", "1, 1799, true"
    })
    void aCloakHidesItsWearerOnceItHasFaded(int use, int frame, boolean hidden) {
        Fight fight = Matchup.compile(
                        edited("guard_unarmed,melee=none", "CHAR:Inventory/Invisibility/Use=" + use),
                        GAME.side("guard_unarmed,melee=none"),
                        FightSettings.usual(1))
                .newFight(FightListener.NONE);
        fight.begin(0);
        IntStream.range(0, frame).forEach(unused -> fight.step());

        assertThat(fight.body(0).isHidden()).isEqualTo(hidden);
    }

    @ParameterizedTest
    @CsvSource({"0, false", "30000, true"})
    void anAiLosesTrackOfAnInvisibleEnemy(int use, boolean loses) {
        var diary = new Diary();
        Fight fight = Matchup.compile(
                        edited("guard_unarmed,melee=none", "CHAR:Inventory/Invisibility/Use=" + use),
                        GAME.side("guard_unarmed,melee=none"),
                        FightSettings.usual(1))
                .newFight(diary);
        fight.run(0);

        assertThat(diary.deeds(fight.body(1)).contains(AiEventType.LOST)).isEqualTo(loses);
    }

    @ParameterizedTest
    @CsvSource({"0, false", "90, true"})
    void howFarACloakHasFadedAtTheStartIsAnAssumedValue(double headStart, boolean hidden) {
        Fight fight = Matchup.compile(
                        edited("guard_unarmed", "CHAR:Inventory/Invisibility/Use=1"),
                        GAME.side("brawler"),
                        FightSettings.usual(1).assuming("cloak-head-start", headStart))
                .newFight(FightListener.NONE);
        fight.begin(0);

        assertThat(fight.body(0).isHidden()).isEqualTo(hidden);
    }
}

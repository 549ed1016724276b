package aiprof.simulator.mind.player;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.names.FieldAssignment;
import aiprof.model.workspace.names.PartnerLookup;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterResolver;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.world.DuelOutcome;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightListener;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the sample game's enemies cost a player of each skill. */
class SkillLadderTest {
    private static final FighterResolver GAME = new FighterResolver(Workspaces.game());

    private record Result(double winRate, double cost) {}

    @ParameterizedTest
    @ValueSource(
            strings = {
                "guard_unarmed",
                "guard_pistol",
                "guard_charger",
                "brawler",
                "sniper_plasma",
                "boss_unarmed",
                "boss_launcher"
            })
    void moreSkillCostsLessAndWinsNoLess(String enemy) {
        List<Result> results = PartnerLookup.STAND_INS.stream()
                .map(skill -> fight(PartnerLookup.PREFIX + skill, GAME.side(enemy), 30))
                .toList();

        assertThat(results.stream().map(Result::winRate)).isSorted();
        assertThat(results.stream().map(result -> -result.cost())).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void aGuardCostsARegularPlayerALittleAndABossIsAThreat() {
        Result guard = fight("player:regular", GAME.side("guard_unarmed"), 40);
        Result boss = fight("player:regular", GAME.side("boss_unarmed"), 40);

        assertThat(guard.winRate()).isEqualTo(1);
        assertThat(guard.cost()).isBetween(10.0, 50.0);
        assertThat(boss.winRate()).isBetween(0.3, 0.95);
        assertThat(boss.cost()).isGreaterThan(100);
        assertThat(fight("player:novice", GAME.side("guard_unarmed"), 40).winRate())
                .isGreaterThan(0.8);
        assertThat(fight("player:veteran", GAME.side("boss_unarmed"), 20).cost())
                .isGreaterThan(30);
    }

    @ParameterizedTest
    @ValueSource(strings = {"player:regular", "player:regular,class=default"})
    void aRegularPlayerBeatsThreeGuardsWithOneHealth(String player) {
        List<Fighter> guards = GAME.side("guard_unarmed,count=3", List.of(FieldAssignment.parse("Health=1")));

        assertThat(fight(player, guards, 200).winRate()).isGreaterThanOrEqualTo(0.95);
    }

    @Test
    void twiceTheHealthCostsMore() {
        List<Fighter> tough = GAME.side("guard_unarmed", List.of(FieldAssignment.parse("Health*=2")));

        assertThat(fight("player:regular", tough, 40).cost())
                .isGreaterThan(1.3
                        * fight("player:regular", GAME.side("guard_unarmed"), 40)
                                .cost());
    }

    private static Result fight(String player, List<Fighter> enemies, int duels) {
        Fight fight = Matchup.compile(GAME.side(player), enemies, FightSettings.usual(1))
                .newFight(FightListener.NONE);
        double wins = 0;
        double lost = 0;
        for (int duel = 0; duel < duels; duel++) {
            wins += fight.run(2L * duel) == DuelOutcome.A_WINS ? 1 : 0;
            lost += fight.body(0).healthAndShields().lost();
        }
        return new Result(wins / duels, lost / duels);
    }
}

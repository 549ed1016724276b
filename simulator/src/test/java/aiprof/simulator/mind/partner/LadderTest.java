package aiprof.simulator.mind.partner;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.mechanics.arena.ArenaLookup;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.names.PartnerLookup;
import aiprof.simulator.run.RunLength;
import aiprof.simulator.run.WinRateRunner;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterResolver;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.setup.ResolvedArena;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How the built-in partners rank. */
class LadderTest {
    private static final FighterResolver GAME = new FighterResolver(Workspaces.game());

    @Test
    void eachStandInDoesAtLeastAsWellAsTheLastAgainstEveryoneAndClearlyBetterOverAll() {
        double[] totals = new double[PartnerLookup.STAND_INS.size()];
        List<Fighter> standIns = PartnerLookup.STAND_INS.stream()
                .map(name -> GAME.fighter(PartnerLookup.PREFIX + name))
                .toList();
        for (Fighter enemy : GAME.everyone()) {
            double[] rates = standIns.stream()
                    .mapToDouble(standIn -> winRate(standIn, enemy, ArenaLookup.OPEN, 40))
                    .toArray();
            assertThat(rates).as(enemy.name()).isSorted();
            Arrays.setAll(
                    totals,
                    index -> totals[index] + rates[index] / GAME.everyone().size());
        }
        assertThat(totals[1]).isGreaterThan(totals[0] + 0.2);
        assertThat(totals[2]).isGreaterThan(totals[1] + 0.2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"default", "dk_pistol", "dk_plasma"})
    void inPillarsTheTacticianBeatsTheChaserWithTheSameGun(String gun) {
        assertThat(winRate(
                        GAME.fighter("player:tactician,weapon=" + gun),
                        GAME.fighter("player:chaser,weapon=" + gun),
                        "pillars",
                        80))
                .isGreaterThan(0.65);
    }

    private static double winRate(Fighter one, Fighter other, String arena, int duels) {
        Matchup matchup = Matchup.compile(
                List.of(one), List.of(other), FightSettings.usual(1).in(ResolvedArena.find(arena, GAME)));
        return WinRateRunner.of(matchup, RunLength.exactly(duels, 1)).estimate().value();
    }
}

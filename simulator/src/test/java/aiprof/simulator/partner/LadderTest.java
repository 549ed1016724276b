package aiprof.simulator.partner;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.arena.Arenas;
import aiprof.model.partner.Partners;
import aiprof.model.testing.Workspaces;
import aiprof.simulator.batch.RunPlan;
import aiprof.simulator.batch.WinRates;
import aiprof.simulator.roster.Fighter;
import aiprof.simulator.roster.Roster;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.setup.Setting;
import aiprof.simulator.setup.Venue;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How the built-in partners rank. */
class LadderTest {
    private static final Roster GAME = new Roster(Workspaces.game());

    @Test
    void eachStandInDoesAtLeastAsWellAsTheLastAgainstEveryoneAndClearlyBetterOverAll() {
        double[] totals = new double[Partners.STAND_INS.size()];
        List<Fighter> standIns = Partners.STAND_INS.stream()
                .map(name -> GAME.fighter(Partners.PREFIX + name))
                .toList();
        for (Fighter enemy : GAME.everyone()) {
            double[] rates = standIns.stream()
                    .mapToDouble(standIn -> winRate(standIn, enemy, Arenas.OPEN, 40))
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
        Matchup matchup =
                Matchup.compile(List.of(one), List.of(other), Setting.usual(1).in(Venue.find(arena, GAME)));
        return WinRates.of(matchup, RunPlan.exactly(duels, 1)).estimate().value();
    }
}

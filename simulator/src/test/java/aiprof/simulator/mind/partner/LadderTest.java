package aiprof.simulator.mind.partner;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.testing.Workspaces;
import aiprof.simulator.run.DuelRunSettings;
import aiprof.simulator.run.WinRateRunner;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterResolver;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.setup.ResolvedArena;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How the built-in partners rank. */
class LadderTest {
    private static final FighterResolver GAME = new FighterResolver(Workspaces.game());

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
        return WinRateRunner.of(matchup, DuelRunSettings.exactly(duels, 1))
                .estimate()
                .value();
    }
}

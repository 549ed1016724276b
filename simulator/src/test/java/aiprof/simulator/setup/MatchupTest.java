package aiprof.simulator.setup;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.testing.Workspaces;
import aiprof.simulator.world.DuelOutcome;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightListener;
import aiprof.simulator.world.assumption.AssumedValue;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MatchupTest {
    private static final FighterResolver ROSTER = new FighterResolver(Workspaces.game());

    private static Fight fight(String sideA, String sideB, FightSettings setting, FightListener listener) {
        return Matchup.compile(ROSTER.side(sideA), ROSTER.side(sideB), setting).newFight(listener);
    }

    private static Fight fight(String sideA, String sideB) {
        return fight(sideA, sideB, FightSettings.usual(1), FightListener.NONE);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"guard_unarmed | brawler", "guard_charger | boss_unarmed", "guard_unarmed,count=3 | boss_unarmed"})
    void swappingTheSidesMirrorsEveryPair(String one, String other) {
        Fight straight = fight(one, other);
        Fight swapped = fight(other, one);
        for (int duel = 0; duel < 20; duel++) {
            DuelOutcome outcome = straight.run(duel);
            DuelOutcome mirrored = swapped.run(duel ^ 1);
            assertThat(swapped.frame()).isEqualTo(straight.frame());
            assertThat(mirrored == DuelOutcome.B_WINS).isEqualTo(outcome == DuelOutcome.A_WINS);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"brawler", "guard_unarmed,count=3"})
    void aDuelDoesNotDependOnThoseBeforeIt(String sideA) {
        Fight reused = fight(sideA, "boss_unarmed");
        Matchup matchup = Matchup.compile(ROSTER.side(sideA), ROSTER.side("boss_unarmed"), FightSettings.usual(1));
        for (int duel = 0; duel < 30; duel++) {
            Fight fresh = matchup.newFight(FightListener.NONE);
            assertThat(reused.run(duel)).isEqualTo(fresh.run(duel));
            assertThat(reused.frame()).isEqualTo(fresh.frame());
        }
    }

    @Test
    void everyAttackOfTheBrawlerLandsAndEveryFightEnds() {
        Set<Integer> landed = new TreeSet<>();
        Fight fight = fight("brawler", "guard_unarmed", FightSettings.usual(1), new FightListener() {
            @Override
            public void techniqueLanded(int frame, int fighter, int technique) {
                if (fighter == 0) {
                    landed.add(technique);
                }
            }
        });
        for (int duel = 0; duel < 100; duel++) {
            assertThat(fight.run(duel)).isNotEqualTo(DuelOutcome.TIME_LIMIT);
        }
        assertThat(landed)
                .hasSize(ROSTER.fighter("brawler")
                        .melee()
                        .orElseThrow()
                        .attacks()
                        .size());
    }

    @Test
    void suppliedAnimationsLeaveTheirStandInsUnused() {
        FightSettings setting = FightSettings.usual(1);
        fight("brawler", "guard_unarmed", setting, FightListener.NONE).run(0);
        assertThat(setting.assumptions().used())
                .extracting(AssumedValue::key)
                .contains("body-radius", "unarmed-distance")
                .doesNotContain("run-speed", "punch.damage", "throw-range", "armed-distance");
    }
}

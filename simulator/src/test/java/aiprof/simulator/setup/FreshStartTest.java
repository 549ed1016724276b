package aiprof.simulator.setup;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.game.CombatBehavior;
import aiprof.model.testing.Workspaces;
import aiprof.simulator.scene.Diary;
import aiprof.simulator.world.Difficulty;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.senses.StartingAwareness;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The AI keeps much state, and none of it may leak from one duel into the next. */
class FreshStartTest {
    private static final FighterResolver GAME = new FighterResolver(Workspaces.game());
    private static final List<String> FIGHTERS = List.of("guard_charger", "sniper_plasma", "boss_launcher", "brawler");

    @Property(seed = "1", tries = 25)
    void aDuelIsTheSameWhateverWasFoughtBeforeIt(@ForAll long seed) {
        var random = new Random(seed);
        StartingAwareness start = StartingAwareness.values()[random.nextInt(StartingAwareness.values().length)];
        var setting = new FightSettings(seed, OptionalDouble.empty(), Difficulty.NORMAL, Assumptions.defaults(), start)
                .in(ResolvedArena.find(random.nextBoolean() ? "open" : "warehouse", GAME));
        Matchup matchup = Matchup.compile(List.of(anyone(random), anyone(random)), List.of(anyone(random)), setting);

        assertThat(lastOf(matchup, 0, 1, 2, 7)).isEqualTo(lastOf(matchup, 7));
    }

    private static Fighter anyone(Random random) {
        return Edits.replace(
                Edits.apply(
                        GAME.fighter(FIGHTERS.get(random.nextInt(FIGHTERS.size()))), List.of("ONCC:HasDaodanPowers=1")),
                (kind, node) -> kind == ProfileKind.CMBT && node.path().startsWith("Behaviors/")
                        ? (Object) (long) random.nextInt(CombatBehavior.values().length)
                        : null);
    }

    private static List<Object> lastOf(Matchup matchup, int... duels) {
        var diary = new Diary();
        Fight fight = matchup.newFight(diary);
        fight.limitTo(2000);
        for (int duel : duels) {
            List.of(diary.entries, diary.losses, diary.measured).forEach(List::clear);
            fight.run(duel);
        }
        return List.of(diary.entries, diary.losses, diary.measured);
    }
}

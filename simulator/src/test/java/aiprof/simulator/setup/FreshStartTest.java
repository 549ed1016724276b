package aiprof.simulator.setup;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.game.CombatBehavior;
import aiprof.model.profile.Kind;
import aiprof.model.testing.Workspaces;
import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.core.Difficulty;
import aiprof.simulator.core.Fight;
import aiprof.simulator.roster.Fighter;
import aiprof.simulator.roster.Roster;
import aiprof.simulator.scene.Diary;
import aiprof.simulator.senses.Start;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The AI keeps much state, and none of it may leak from one duel into the next. */
class FreshStartTest {
    private static final Roster GAME = new Roster(Workspaces.game());
    private static final List<String> FIGHTERS = List.of("guard_charger", "sniper_plasma", "boss_launcher", "brawler");

    @Property(seed = "1", tries = 25)
    void aDuelIsTheSameWhateverWasFoughtBeforeIt(@ForAll long seed) {
        var random = new Random(seed);
        Start start = Start.values()[random.nextInt(Start.values().length)];
        var setting = new Setting(seed, OptionalDouble.empty(), Difficulty.NORMAL, Assumptions.defaults(), start)
                .in(Venue.find(random.nextBoolean() ? "open" : "warehouse", GAME));
        Matchup matchup = Matchup.compile(List.of(anyone(random), anyone(random)), List.of(anyone(random)), setting);

        assertThat(lastOf(matchup, 0, 1, 2, 7)).isEqualTo(lastOf(matchup, 7));
    }

    private static Fighter anyone(Random random) {
        return Edits.replace(
                Edits.apply(
                        GAME.fighter(FIGHTERS.get(random.nextInt(FIGHTERS.size()))), List.of("ONCC:HasDaodanPowers=1")),
                (kind, node) -> kind == Kind.CMBT && node.path().startsWith("Behaviors/")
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

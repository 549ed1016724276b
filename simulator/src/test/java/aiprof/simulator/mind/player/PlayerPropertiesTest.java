package aiprof.simulator.mind.player;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.workspace.names.FieldAssignment;
import aiprof.simulator.scene.Diary;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.setup.PlayerFighterFactory;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.Fight;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class PlayerPropertiesTest {
    private static final List<String> PLAYERS = List.of(
            "player:novice",
            "player:veteran,weapon=dk_pistol",
            "player:regular,class=dock_boss",
            "player:regular,class=default");
    private static final List<String> ENEMIES =
            List.of("guard_pistol", "brawler", "boss_launcher", "guard_unarmed,count=2");

    @Property(tries = 20, seed = "15")
    void anyStrategyWithAnyHyposFightsTheSameAsleepOrAwakeAndLosesWhatItIsDealt(
            @ForAll @IntRange(max = 3) int who,
            @ForAll @IntRange(max = 3) int whom,
            @ForAll @IntRange(max = 999) int choice,
            @ForAll @IntRange(max = 200) int hypoHealth,
            @ForAll @IntRange(max = 12) int rate) {
        List<Fighter> enemies = Bout.GAME.side(ENEMIES.get(whom));
        Fighter mixed = Bout.GAME
                .side(
                        PLAYERS.get(who),
                        Stream.of(
                                        "Hypo/Use=3",
                                        "HasDaodanPowers=1",
                                        "HypoHealth=" + hypoHealth,
                                        "HypoRegenerationRate=" + rate)
                                .map(FieldAssignment::parse)
                                .toList())
                .get(0);
        FightSettings settings = FightSettings.usual(choice);
        List<PlayerStrategy> strategies = PlayerFighterFactory.strategies(mixed, enemies, settings);
        Fighter player = choice % 4 == 0 ? mixed : mixed.only(strategies.get(choice % strategies.size()));
        Matchup matchup = Matchup.compile(List.of(player), enemies, settings);

        assertThat(story(matchup, true)).isEqualTo(story(matchup, false));
    }

    private static List<Object> story(Matchup matchup, boolean skips) {
        var diary = new Diary();
        Fight fight = matchup.newFight(diary);
        fight.limitTo(1500);
        if (!skips) {
            fight.skipNothing();
        }
        fight.run(0);
        Body body = fight.body(0);
        assertThat(body.healthAndShields().lost())
                .isEqualTo(diary.losses.stream()
                        .filter(loss -> loss.victim() == 0)
                        .mapToInt(Diary.Loss::damage)
                        .sum());
        return List.of(
                diary.losses,
                diary.entries,
                diary.moves,
                body.healthAndShields().health(),
                body.x(),
                body.z());
    }
}

package aiprof.simulator.setup;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.testing.Workspaces;
import aiprof.simulator.world.Difficulty;
import aiprof.simulator.world.DuelOutcome;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightListener;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.senses.StartingAwareness;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class FrameLoopTest {
    private static final FighterResolver GAME = new FighterResolver(Workspaces.armoury());
    private static final int DUELS = 8;
    private static final int FRAMES = 3000;

    static Stream<Arguments> fights() {
        return Stream.of(
                        "guard_unarmed | brawler | open | AWARE",
                        "boss_unarmed | brawler | warehouse | AWARE",
                        "guard_charger | sniper_plasma | open | AWARE",
                        "boss_launcher | boss_unarmed | open | AMBUSH",
                        "guard_pistol | brawler | warehouse | AWARE",
                        "guard_pistol,weapon=ar_beam | sniper_pistol,weapon=ar_phase | open | AWARE",
                        "guard_pistol,weapon=ar_swarm | sniper_pistol,weapon=ar_cluster | warehouse | AWARE",
                        "guard_charger,weapon=ar_arc | sniper_pistol,weapon=ar_drain | open | AWARE",
                        "guard_unarmed,count=2 | boss_unarmed | open | AWARE",
                        "guard_unarmed,count=4 | brawler,count=2 | open | AMBUSH",
                        "guard_pistol,count=2 | brawler,count=2 | warehouse | AWARE",
                        "player:veteran | guard_charger | warehouse | AWARE",
                        "player:veteran,weapon=dk_launcher | boss_launcher | open | AWARE",
                        "player:veteran,weapon=none | brawler,count=2 | open | AWARE",
                        "player:novice | guard_pistol,count=2 | rooftop | AWARE",
                        "player:regular,class=default | boss_unarmed | open | AMBUSH",
                        "player:regular,only=getup | brawler | open | AWARE",
                        "player:regular,class=default,only=JF_K,never=block | guard_unarmed | open | AWARE",
                        "player:regular,weapon=dk_pistol,only=retreat | guard_charger | warehouse | AWARE",
                        "player:soldier | guard_charger | warehouse | AWARE")
                .map(line -> Arguments.of((Object[]) line.split(" \\| ")));
    }

    @ParameterizedTest
    @MethodSource("fights")
    void skippingWorkChangesNothing(String sideA, String sideB, String arena, StartingAwareness start) {
        Matchup matchup = matchup(sideA, sideB, arena, start);

        List<Object> skipping = story(matchup, true);
        List<Object> thorough = story(matchup, false);

        int same = Arrays.mismatch(skipping.toArray(), thorough.toArray());
        assertThat(same)
                .as(() -> skipping.subList(Math.max(0, same - 10), same + 1) + " against " + thorough.get(same))
                .isNegative();
        assertThat(skipping).hasSizeGreaterThan(10 * DUELS);
    }

    @ParameterizedTest
    @MethodSource("fights")
    void theFrameLoopAllocatesNothing(String sideA, String sideB, String arena, StartingAwareness start) {
        Fight fight = matchup(sideA, sideB, arena, start).newFight(FightListener.NONE);
        fight.limitTo(FRAMES);
        // The first round loads classes and fills the pools. The JVM may still allocate for itself in a later one.
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 5 && least > 0; round++) {
            least = Math.min(least, allocatedBytes(fight));
        }

        assertThat(least).isZero();
    }

    private static Matchup matchup(String sideA, String sideB, String arena, StartingAwareness start) {
        var settings = new FightSettings(1, OptionalDouble.empty(), Difficulty.NORMAL, Assumptions.defaults(), start);
        return Matchup.compile(GAME.side(sideA), GAME.side(sideB), settings.in(ResolvedArena.find(arena, GAME)));
    }

    private static long allocatedBytes(Fight fight) {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long bytes = 0;
        for (int duel = 0; duel < DUELS; duel++) {
            fight.begin(duel);
            long before = threads.getCurrentThreadAllocatedBytes();
            DuelOutcome outcome = null;
            while (outcome == null) {
                outcome = fight.step();
            }
            bytes += threads.getCurrentThreadAllocatedBytes() - before;
        }
        return bytes;
    }

    /** Every event of a few duels, and where each body ends up. */
    private static List<Object> story(Matchup matchup, boolean skips) {
        List<Object> story = new ArrayList<>();
        var listener = (FightListener) Proxy.newProxyInstance(
                FightListener.class.getClassLoader(),
                new Class<?>[] {FightListener.class},
                (proxy, method, arguments) -> {
                    if (arguments == null) {
                        return false;
                    }
                    return story.add(method.getName()
                            + Stream.of(arguments)
                                    .filter(value ->
                                            value instanceof Number || value instanceof Enum || value instanceof String)
                                    .toList());
                });
        Fight fight = matchup.newFight(listener);
        fight.limitTo(FRAMES);
        if (!skips) {
            fight.skipNothing();
        }
        for (int duel = 0; duel < DUELS; duel++) {
            fight.run(duel);
            IntStream.range(0, fight.size())
                    .mapToObj(fight::body)
                    .forEach(body -> story.add(List.of(body.x(), body.z())));
        }
        return story;
    }
}

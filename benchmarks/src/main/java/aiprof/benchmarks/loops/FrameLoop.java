package aiprof.benchmarks.loops;

import aiprof.model.workspace.Workspace;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.FighterResolver;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightListener;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** One frame of an endless series of duels, with nobody listening. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class FrameLoop {
    private final FighterResolver roster = new FighterResolver(Workspace.load(List.of(Sample.GAME), List.of()));
    private final Fight brawl = begin("guard_unarmed", "brawler");
    private final Fight gunfight = begin("guard_charger", "sniper_plasma");
    private long duel;

    @Benchmark
    public void melee() {
        step(brawl);
    }

    @Benchmark
    public void gunplay() {
        step(gunfight);
    }

    private Fight begin(String first, String second) {
        Fight fight = Matchup.compile(roster.side(first), roster.side(second), FightSettings.usual(1))
                .newFight(FightListener.NONE);
        fight.begin(0);
        return fight;
    }

    private void step(Fight fight) {
        if (fight.step() != null) {
            fight.begin(++duel);
        }
    }
}

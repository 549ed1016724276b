package aiprof.simulator.tally;

import aiprof.simulator.batch.Station;
import aiprof.simulator.core.Fight;
import aiprof.simulator.core.FightListener;
import aiprof.simulator.core.Outcome;
import aiprof.simulator.events.Shot;
import aiprof.simulator.stats.Estimate;
import aiprof.simulator.stats.HitSample;
import java.util.Optional;
import java.util.function.Function;

/** Runs firing range sessions on one thread, and counts the shots. */
public final class RangeTally implements Station, FightListener {
    private final AimTally aim = new AimTally();
    private final HitSample sessions = new HitSample();
    private final Fight fight;

    public RangeTally(Function<FightListener, Fight> newFight) {
        fight = newFight.apply(this);
    }

    /** Adds the other's counts to this one's, and returns this one. */
    public RangeTally absorb(RangeTally other) {
        aim.addAll(other.aim);
        sessions.addAll(other.sessions);
        return this;
    }

    public AimTally aim() {
        return aim;
    }

    public Optional<Estimate> hitRate() {
        return sessions.estimate();
    }

    /** The range has no winner and so no mirroring: each session uses the random numbers of a separate pair. */
    @Override
    public double score(long session) {
        long shots = aim.shots();
        long hits = aim.hits();
        Outcome outcome = fight.run(2 * session);
        sessions.add(aim.shots() - shots, aim.hits() - hits);
        return Station.pointsOf(outcome);
    }

    @Override
    public void shotHit(int frame, Shot shot, int victim) {
        aim.hit(shot);
    }

    @Override
    public void shotMeasured(int frame, Shot shot) {
        aim.measured(shot);
    }
}

package aiprof.simulator.run;

import aiprof.simulator.mind.range.FiringRangeFightFactory;
import aiprof.simulator.run.stats.Estimate;
import aiprof.simulator.run.stats.HitRateSample;
import aiprof.simulator.world.DamageSource;
import aiprof.simulator.world.DuelOutcome;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightListener;
import aiprof.simulator.world.FiredShot;
import java.util.Optional;
import java.util.function.Function;

/** Runs firing range sessions on one thread, and counts the shots. */
public final class FiringRangeWorker implements DuelWorker, FightListener {
    private final AimTally aim = new AimTally();
    private final HitRateSample sessions = new HitRateSample();
    private final Fight fight;
    private long damage;

    public FiringRangeWorker(Function<FightListener, Fight> newFight) {
        fight = newFight.apply(this);
    }

    /** Adds the other's counts to this one's, and returns this one. */
    public FiringRangeWorker absorb(FiringRangeWorker other) {
        aim.addAll(other.aim);
        sessions.addAll(other.sessions);
        damage += other.damage;
        return this;
    }

    public AimTally aim() {
        return aim;
    }

    public Optional<Estimate> hitRate() {
        return sessions.estimate();
    }

    /** The hit points that the target lost for each shot fired; 0 if there was none. */
    public double damagePerShot() {
        return aim.shots() == 0 ? 0 : (double) damage / aim.shots();
    }

    /** The range has no winner and so no mirroring: each session uses the random numbers of a separate pair. */
    @Override
    public double score(long session) {
        long shots = aim.shots();
        long hits = aim.hits();
        DuelOutcome outcome = fight.run(2 * session);
        sessions.add(aim.shots() - shots, aim.hits() - hits);
        return DuelWorker.pointsOf(outcome);
    }

    @Override
    public void damaged(int frame, int victim, int attacker, DamageSource source, int lost) {
        damage += victim == FiringRangeFightFactory.SHOOTER ? 0 : lost;
    }

    @Override
    public void shotHit(int frame, FiredShot shot, int victim) {
        aim.hit(shot);
    }

    @Override
    public boolean wantsShotsMeasured() {
        return true;
    }

    @Override
    public void shotMeasured(int frame, FiredShot shot) {
        aim.measured(shot);
    }
}

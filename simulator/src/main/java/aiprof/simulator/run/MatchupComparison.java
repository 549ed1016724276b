package aiprof.simulator.run;

import aiprof.simulator.run.stats.Estimate;
import aiprof.simulator.run.stats.MirroredPairSample;
import aiprof.simulator.run.stats.OrderIndependentSums;
import aiprof.simulator.run.stats.PairedDifferences;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightListener;
import aiprof.simulator.world.SimMath;

/**
 * Two versions of a fight, compared duel by duel with the same random numbers.
 *
 * @param winRate side A's
 * @param healthLead the share of its health that A has left at the end, less B's. It moves even where the winner is
 *     always the same
 * @param seconds the length of a duel
 * @param identical whether every duel ended alike in both versions
 */
public record MatchupComparison(Change winRate, Change healthLead, Change seconds, long duels, boolean identical) {
    /** A mean in each version, and the second less the first. */
    public record Change(double before, double after, Estimate shift) {
        private static Change of(double before, Estimate shift) {
            return new Change(before, before + shift.value(), shift);
        }

        /** For a win rate. */
        public Change forOtherSide() {
            return of(1 - before, new Estimate(0 - shift.value(), 0 - shift.high(), 0 - shift.low()));
        }
    }

    public static MatchupComparison of(Matchup before, Matchup after, DuelRunSettings plan) {
        DuelBatchRunner.Result<Worker> batch = DuelBatchRunner.run(() -> new Worker(before, after), plan);
        Worker all = batch.workers().stream().reduce(Worker::absorb).orElseThrow();
        double perFrame = 1.0 / SimMath.FRAMES_PER_SECOND;
        return new MatchupComparison(
                Change.of(all.points.meanBefore(), batch.sample().estimate()),
                Change.of(all.lead.meanBefore(), all.lead.difference(1)),
                Change.of(all.frames.meanBefore() * perFrame, all.frames.difference(perFrame)),
                batch.sample().duels(),
                !all.lead.differs() && !all.frames.differs());
    }

    private static final class Worker implements DuelWorker {
        private final Fight first;
        private final Fight second;
        private final PairedDifferences points = new PairedDifferences();
        private final PairedDifferences lead = new PairedDifferences();
        private final PairedDifferences frames = new PairedDifferences();

        Worker(Matchup before, Matchup after) {
            first = before.newFight(FightListener.NONE);
            second = after.newFight(FightListener.NONE);
        }

        @Override
        public double score(long duel) {
            double old = DuelWorker.pointsOf(first.run(duel));
            double now = DuelWorker.pointsOf(second.run(duel));
            points.add(duel, old, now);
            lead.add(duel, healthLead(first), healthLead(second));
            frames.add(duel, first.frame(), second.frame());
            return now - old;
        }

        @Override
        public MirroredPairSample newSample() {
            return MirroredPairSample.ofDifferences();
        }

        Worker absorb(Worker other) {
            points.addAll(other.points);
            lead.addAll(other.lead);
            frames.addAll(other.frames);
            return this;
        }

        private static double healthLead(Fight fight) {
            return OrderIndependentSums.term(shareLeft(fight, 0) - shareLeft(fight, 1), 1);
        }

        private static double shareLeft(Fight fight, int side) {
            double left = 0;
            double full = 0;
            for (int index = 0; index < fight.size(); index++) {
                Body body = fight.body(index);
                if (body.side() == side) {
                    left += body.isAlive() ? body.healthAndShields().health() : 0;
                    full += body.healthAndShields().startHealth();
                }
            }
            return left / full;
        }
    }
}

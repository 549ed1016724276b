package aiprof.simulator.run;

import aiprof.simulator.run.stats.MirroredPairSample;
import aiprof.simulator.world.DuelOutcome;

/** Runs duels for one thread of a batch. */
public interface DuelWorker {
    /** Fights one duel, and gives its score. */
    double score(long duel);

    /** Creates an empty sample with the range of this worker's scores. */
    default MirroredPairSample newSample() {
        return MirroredPairSample.ofRates();
    }

    /** Side A's score: 1 for a win, and half for a draw. */
    static double pointsOf(DuelOutcome outcome) {
        if (outcome.isDraw()) {
            return 0.5;
        }
        return outcome == DuelOutcome.A_WINS ? 1 : 0;
    }
}

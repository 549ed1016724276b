package aiprof.simulator.batch;

import aiprof.simulator.core.Outcome;
import aiprof.simulator.stats.PairSample;

/** Runs duels for one thread of a batch. */
public interface Station {
    /** Fights one duel, and gives its score. */
    double score(long duel);

    /** Creates an empty sample with the range of this worker's scores. */
    default PairSample newSample() {
        return PairSample.ofRates();
    }

    /** Side A's score: 1 for a win, and half for a draw. */
    static double pointsOf(Outcome outcome) {
        if (outcome.isDraw()) {
            return 0.5;
        }
        return outcome == Outcome.A_WINS ? 1 : 0;
    }
}

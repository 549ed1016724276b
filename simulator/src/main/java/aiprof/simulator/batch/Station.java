package aiprof.simulator.batch;

import aiprof.simulator.core.Outcome;
import aiprof.simulator.stats.PairSample;

/** What one thread fights with. */
public interface Station {
    /** Fights one duel, and gives its score. */
    double score(long duel);

    /** An empty sample on the scale of its scores. */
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

package aiprof.simulator.run.result;

import aiprof.simulator.run.stats.Estimate;

/** Whether the win rate's confidence interval lies wholly above or below 50%. */
public enum WinRateVerdict {
    A_WINS,
    B_WINS,
    TOO_CLOSE_TO_CALL,
    /** Every duel was drawn. */
    NOBODY_WINS;

    public static WinRateVerdict of(Estimate winRateOfA, boolean allDrawn) {
        if (allDrawn) {
            return NOBODY_WINS;
        }
        if (winRateOfA.covers(0.5)) {
            return TOO_CLOSE_TO_CALL;
        }
        return winRateOfA.value() > 0.5 ? A_WINS : B_WINS;
    }
}

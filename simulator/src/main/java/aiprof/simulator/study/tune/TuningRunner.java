package aiprof.simulator.study.tune;

import aiprof.simulator.run.DuelRunSettings;
import java.util.concurrent.CancellationException;

/** Plans the runs of one tuning, and reports progress to the monitor. */
final class TuningRunner {
    /** A trial has this share of the duels that would give the plan's precision in an even fight. */
    private static final double TRIAL_SHARE = 0.4;

    /** Divided by the square root of the duel count, this is the 95% bound on the random gap between two runs. */
    private static final double LUCK_GAP = 1.4;

    private static final int USUAL_RUNS = 20;

    private final DuelRunSettings plan;
    private int runs;
    private int expected = USUAL_RUNS;

    TuningRunner(DuelRunSettings plan) {
        this.plan = plan;
    }

    long trialDuels() {
        return plan.duels() > 0
                ? plan.duels()
                : 2 * (long) Math.ceil(TRIAL_SHARE / (plan.precision() * plan.precision()) / 2);
    }

    /** How far a confirmed win rate may be from the target. */
    double tolerance() {
        return Math.max(2 * plan.precision(), plan.duels() > 0 ? LUCK_GAP / Math.sqrt((double) plan.duels()) : 0);
    }

    /** How close to the target a trial's win rate must be for the search to stop. */
    double band() {
        return Math.max(plan.precision() / 2, 0.5 / (double) trialDuels());
    }

    DuelRunSettings plan() {
        return plan;
    }

    /** Plans the next run with this many duels; 0 means a full run. */
    DuelRunSettings next(long duels) {
        requireGoingOn();
        expected = Math.max(expected, runs + 2);
        plan.monitor().nextBatch(runs++, expected);
        return duels == 0 ? plan : plan.withDuels(duels);
    }

    void requireGoingOn() {
        if (plan.monitor().wantsStop()) {
            throw new CancellationException();
        }
    }
}

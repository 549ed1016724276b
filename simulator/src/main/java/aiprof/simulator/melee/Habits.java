package aiprof.simulator.melee;

import aiprof.simulator.core.Numbers;
import java.util.Arrays;

/** What an AI remembers about its techniques: repeat penalties, abort marks and cooldowns. */
final class Habits {
    private static final double PENALTY_PER_PICK = 0.4;
    private static final double PENALTY_KEPT = 0.6;
    private static final double LARGEST_PENALTY = 0.8;
    private static final double ABORTED = -1;

    private final double[] penalties;
    private final int[] readyAt;
    private boolean clean;

    Habits(int techniques) {
        penalties = new double[techniques];
        readyAt = new int[techniques];
    }

    void reset() {
        Arrays.fill(readyAt, Numbers.LONG_AGO);
        wipe();
    }

    /** Forgets penalties and abort marks, but not cooldowns. */
    void wipe() {
        if (!clean) {
            Arrays.fill(penalties, 0);
            clean = true;
        }
    }

    void chosen(Plan plan) {
        penalties[plan.number] = Math.max(0, penalties[plan.number]) + PENALTY_PER_PICK;
        clean = false;
    }

    void aborted(Plan plan) {
        penalties[plan.number] = ABORTED;
        clean = false;
    }

    /** Called when any technique runs to its end. */
    void finished() {
        for (int number = 0; number < penalties.length; number++) {
            penalties[number] = penalties[number] > 0 ? penalties[number] * PENALTY_KEPT : 0;
        }
    }

    void performed(Plan plan, int frame) {
        readyAt[plan.number] = frame + plan.repeatDelay;
    }

    /** The first frame after this one on which a cooldown ends. */
    int nextReady(int frame) {
        int next = Integer.MAX_VALUE;
        for (int ready : readyAt) {
            next = ready > frame && ready < next ? ready : next;
        }
        return next;
    }

    boolean isAborted(Plan plan) {
        return penalties[plan.number] < 0;
    }

    boolean isCoolingDown(Plan plan, int frame) {
        return frame < readyAt[plan.number];
    }

    double repeatFactor(Plan plan) {
        return 1 - Numbers.clamp(penalties[plan.number], 0, LARGEST_PENALTY);
    }
}

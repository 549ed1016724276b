package aiprof.simulator.mind.melee;

import aiprof.simulator.world.SimMath;
import java.util.Arrays;

/** What an AI remembers about its techniques: repeat penalties, abort marks and cooldowns. */
final class TechniqueHistory {
    private static final double PENALTY_PER_PICK = 0.4;
    private static final double PENALTY_KEPT = 0.6;
    private static final double LARGEST_PENALTY = 0.8;
    private static final double ABORTED = -1;

    private final double[] penalties;
    private final int[] readyAt;
    private boolean clean;

    TechniqueHistory(int techniques) {
        penalties = new double[techniques];
        readyAt = new int[techniques];
    }

    void reset() {
        Arrays.fill(readyAt, SimMath.LONG_AGO);
        wipe();
    }

    boolean isClean() {
        return clean;
    }

    /** Forgets penalties and abort marks, but not cooldowns. */
    void wipe() {
        if (!clean) {
            Arrays.fill(penalties, 0);
            clean = true;
        }
    }

    void chosen(CompiledTechnique technique) {
        penalties[technique.number] = Math.max(0, penalties[technique.number]) + PENALTY_PER_PICK;
        clean = false;
    }

    void aborted(CompiledTechnique technique) {
        penalties[technique.number] = ABORTED;
        clean = false;
    }

    /** Called when any technique runs to its end. */
    void finished() {
        for (int number = 0; number < penalties.length; number++) {
            penalties[number] = penalties[number] > 0 ? penalties[number] * PENALTY_KEPT : 0;
        }
    }

    void performed(CompiledTechnique technique, int frame) {
        readyAt[technique.number] = frame + technique.repeatDelay;
    }

    /** The first frame after this one on which a cooldown ends. */
    int nextReady(int frame) {
        int next = Integer.MAX_VALUE;
        for (int ready : readyAt) {
            next = ready > frame && ready < next ? ready : next;
        }
        return next;
    }

    boolean isAborted(CompiledTechnique technique) {
        return penalties[technique.number] < 0;
    }

    boolean isCoolingDown(CompiledTechnique technique, int frame) {
        return frame < readyAt[technique.number];
    }

    double repeatFactor(CompiledTechnique technique) {
        return 1 - SimMath.clamp(penalties[technique.number], 0, LARGEST_PENALTY);
    }
}

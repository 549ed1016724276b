package aiprof.simulator.world;

import java.util.List;

/** A sparring partner's latest action scores. The instance is reused, so a listener must copy what it keeps. */
public final class PartnerActionScores {
    /** The action index when the partner can run no action. */
    public static final int NONE = -1;

    private final List<String> actions;
    private final double[] scores;
    private final String[] reasons;
    private int weighed;
    private int chosen;
    private boolean changed;

    public PartnerActionScores(List<String> actions) {
        this.actions = actions;
        scores = new double[actions.size()];
        reasons = new String[actions.size()];
    }

    /** The names of all its actions, in order of priority. */
    public List<String> actions() {
        return actions;
    }

    /** How many actions were scored: those up to the chosen one, or all if a listener wants samples. */
    public int weighed() {
        return weighed;
    }

    public int chosen() {
        return chosen;
    }

    /** Whether the chosen action is not the one that was running. */
    public boolean isChange() {
        return changed;
    }

    public double score(int action) {
        return scores[action];
    }

    /** The precondition or consideration that ruled an action out; empty if none did. */
    public String reason(int action) {
        return reasons[action];
    }

    public void note(int action, double score, String reason) {
        scores[action] = score;
        reasons[action] = reason;
        weighed = action + 1;
    }

    public void conclude(int action, boolean isChange) {
        chosen = action;
        changed = isChange;
    }
}

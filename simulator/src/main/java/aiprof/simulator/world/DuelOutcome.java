package aiprof.simulator.world;

/** How a duel ended. */
public enum DuelOutcome {
    A_WINS,
    B_WINS,
    DOUBLE_KILL,
    TIME_LIMIT;

    public boolean isDraw() {
        return this != A_WINS && this != B_WINS;
    }
}

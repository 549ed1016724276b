package aiprof.simulator.moves;

import aiprof.model.moves.AttackTraits;

/** The heights that a block animation covers. */
public record Guard(boolean high, boolean low) {
    public boolean covers(AttackTraits attack) {
        return (high || !attack.high()) && (low || !attack.low());
    }
}

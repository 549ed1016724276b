package aiprof.simulator.world.moves;

import aiprof.model.mechanics.moves.AttackBlockTraits;

/** The heights that a block animation covers. */
public record BlockHeights(boolean high, boolean low) {
    public boolean covers(AttackBlockTraits attack) {
        return (high || !attack.high()) && (low || !attack.low());
    }
}

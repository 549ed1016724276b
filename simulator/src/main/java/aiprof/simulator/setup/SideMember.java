package aiprof.simulator.setup;

import aiprof.model.mechanics.arena.FloorPlan;
import java.util.Optional;

/**
 * The fighter that one body of a fight represents.
 *
 * @param side 0 for A and 1 for B
 * @param post where it waits, if it is a reinforcement
 */
public record SideMember(Fighter fighter, int side, Optional<FloorPlan.Post> post) {}

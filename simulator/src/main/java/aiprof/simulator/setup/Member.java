package aiprof.simulator.setup;

import aiprof.model.arena.FloorPlan;
import aiprof.simulator.roster.Fighter;
import java.util.Optional;

/**
 * The fighter that one body of a fight represents.
 *
 * @param side 0 for A and 1 for B
 * @param post where it waits, if it is a reinforcement
 */
public record Member(Fighter fighter, int side, Optional<FloorPlan.Post> post) {}

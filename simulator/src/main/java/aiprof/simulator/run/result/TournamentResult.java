package aiprof.simulator.run.result;

import aiprof.simulator.run.stats.Estimate;
import aiprof.simulator.world.Difficulty;
import aiprof.simulator.world.assumption.AssumedValue;
import aiprof.simulator.world.senses.StartingAwareness;
import java.util.List;
import java.util.Optional;

/**
 * The result of a round-robin tournament.
 *
 * @param fighters the highest rating first
 */
public record TournamentResult(
        long seed,
        long duels,
        boolean interrupted,
        String arena,
        Difficulty difficulty,
        StartingAwareness start,
        List<Placing> fighters,
        List<AssumedValue> assumedValues) {
    /**
     * One entrant's record.
     *
     * @param rating empty where the run was stopped before everyone had fought
     * @param meanWinRate over its opponents
     * @param against in the order of the placings; empty against itself, and where the match was not reached
     */
    public record Placing(
            String name,
            Optional<Estimate> rating,
            double meanWinRate,
            List<Optional<Cell>> against,
            List<String> notes) {}

    /** One match, from the point of view of one entrant. */
    public record Cell(String opponent, long duels, Estimate winRate) {}
}

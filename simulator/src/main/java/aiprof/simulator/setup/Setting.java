package aiprof.simulator.setup;

import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.core.Difficulty;
import aiprof.simulator.senses.Start;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * The user's settings for a run, other than the fighters.
 *
 * @param distance between the sides at the start; empty for the assumed one
 */
public record Setting(
        long seed,
        OptionalDouble distance,
        Difficulty difficulty,
        Assumptions assumptions,
        Start start,
        Optional<Venue> venue) {
    /** Creates settings for the open floor. */
    public Setting(long seed, OptionalDouble distance, Difficulty difficulty, Assumptions assumptions, Start start) {
        this(seed, distance, difficulty, assumptions, start, Optional.empty());
    }

    /** The same in an arena, or on the open floor. An arena's spawn points set the distance. */
    public Setting in(Optional<Venue> place) {
        return new Setting(seed, distance, difficulty, assumptions, start, place);
    }

    public String arenaName() {
        return venue.map(place -> place.plan().name()).orElse("open");
    }

    /** Normal difficulty, with both sides aware of each other and nothing overridden. */
    public static Setting usual(long seed) {
        return new Setting(seed, OptionalDouble.empty(), Difficulty.NORMAL, Assumptions.defaults(), Start.AWARE);
    }
}

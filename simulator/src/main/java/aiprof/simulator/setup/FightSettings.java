package aiprof.simulator.setup;

import aiprof.simulator.world.Difficulty;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.senses.StartingAwareness;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * The user's settings for a run, other than the fighters.
 *
 * @param distance between the sides at the start; empty for the assumed one
 * @param moves the assumed values, with what has been compiled under them
 */
public record FightSettings(
        long seed,
        OptionalDouble distance,
        Difficulty difficulty,
        CompiledMeleeCache moves,
        StartingAwareness start,
        Optional<ResolvedArena> venue) {
    public FightSettings(
            long seed,
            OptionalDouble distance,
            Difficulty difficulty,
            Assumptions assumptions,
            StartingAwareness start,
            Optional<ResolvedArena> venue) {
        this(seed, distance, difficulty, new CompiledMeleeCache(assumptions), start, venue);
    }

    /** Creates settings for the open floor. */
    public FightSettings(
            long seed,
            OptionalDouble distance,
            Difficulty difficulty,
            Assumptions assumptions,
            StartingAwareness start) {
        this(seed, distance, difficulty, assumptions, start, Optional.empty());
    }

    public Assumptions assumptions() {
        return moves.assumptions();
    }

    /** The same in an arena, or on the open floor. An arena's spawn points set the distance. */
    public FightSettings in(Optional<ResolvedArena> place) {
        return new FightSettings(seed, distance, difficulty, moves, start, place);
    }

    public FightSettings withSeed(long other) {
        return new FightSettings(other, distance, difficulty, moves, start, venue);
    }

    public FightSettings withDifficulty(Difficulty other) {
        return new FightSettings(seed, distance, other, moves, start, venue);
    }

    /** The same with one assumed value replaced. */
    public FightSettings assuming(String key, double value) {
        return new FightSettings(seed, distance, difficulty, assumptions().with(key, value), start, venue);
    }

    public String arenaName() {
        return venue.map(place -> place.plan().name()).orElse("open");
    }

    /** Normal difficulty, with both sides aware of each other and nothing overridden. */
    public static FightSettings usual(long seed) {
        return new FightSettings(
                seed, OptionalDouble.empty(), Difficulty.NORMAL, Assumptions.defaults(), StartingAwareness.AWARE);
    }
}

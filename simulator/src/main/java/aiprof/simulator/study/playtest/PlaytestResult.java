package aiprof.simulator.study.playtest;

import aiprof.model.source.SourceRange;
import aiprof.simulator.run.stats.Estimate;
import aiprof.simulator.world.Difficulty;
import aiprof.simulator.world.assumption.AssumedValue;
import aiprof.simulator.world.senses.StartingAwareness;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A playtest, in the shape of its JSON.
 *
 * @param difficulty that of the order, the exploits, the restrictions and the fights in a row
 * @param player the one who meets the first enemy; empty if there is no enemy
 * @param enemies easiest first
 * @param inARow one for each skill, if it was asked for
 * @param passed whether every expectation holds
 */
public record PlaytestResult(
        long seed,
        String arena,
        Difficulty difficulty,
        StartingAwareness start,
        boolean interrupted,
        Optional<Player> player,
        List<Enemy> enemies,
        List<NotFought> notFought,
        List<Row> inARow,
        List<Check> expectations,
        boolean passed,
        List<String> notes,
        List<AssumedValue> assumedValues) {
    /** The player's character, with its health at normal difficulty. */
    public record Player(String name, int health) {}

    /**
     * All that was found about one enemy.
     *
     * @param exploitsSearched if false, an empty list of exploits says nothing
     */
    public record Enemy(
            String name,
            List<String> alike,
            Player player,
            List<Cost> results,
            List<Restricted> restrictions,
            boolean exploitsSearched,
            List<Exploit> exploits,
            Optional<LongDaze> longDaze) {
        public Cost result(String skill, Difficulty difficulty) {
            return results.stream()
                    .filter(cost -> cost.skill.equals(skill) && cost.difficulty == difficulty)
                    .findFirst()
                    .orElseThrow();
        }
    }

    /** What an enemy costs a player of one skill, at one difficulty. */
    public record Cost(
            String skill,
            Difficulty difficulty,
            Estimate playerWinRate,
            Estimate healthLost,
            Estimate seconds,
            long duels,
            long draws) {}

    /**
     * What changes for a regular player who never does one thing.
     *
     * @param matters whether that player is worse off, beyond luck
     */
    public record Restricted(
            String never, String fighter, Estimate extraHealthLost, Estimate winRateShift, boolean matters) {}

    /**
     * A one-note strategy that clearly beats mixed play, measured on duels that the search never saw.
     *
     * @param mixedWinRate that of the same player with no restriction
     * @param otherCounters the best of each other kind of change that helps too
     */
    public record Exploit(
            String fighter,
            String description,
            Estimate playerWinRate,
            Estimate healthLost,
            Estimate mixedWinRate,
            Estimate mixedHealthLost,
            Optional<Counter> counter,
            List<Counter> otherCounters) {}

    /**
     * The value of the enemy's that blunts an exploit most, and the figures with it in place.
     *
     * @param togetherWith each other {@code FIELD=VALUE} that the figures rest on
     * @param origin empty where no file holds the field
     * @param sharedWithPlayer whether an edit of that file would change the player too, as {@code --set} does not
     */
    public record Counter(
            String field,
            String original,
            String value,
            List<String> togetherWith,
            Optional<SourceRange> origin,
            boolean sharedWithPlayer,
            Estimate playerWinRate,
            Estimate healthLost,
            Estimate mixedHealthLost) {
        /** Each {@code FIELD=VALUE} to give to {@code --set}. */
        public List<String> assignments() {
            return Stream.concat(Stream.of(field + "=" + value), togetherWith.stream())
                    .toList();
        }
    }

    /**
     * A daze so long that a player who faces several of the enemy fights them one at a time.
     *
     * @param enemies the group that was fought, as {@code duel} takes it
     * @param healthLost what the group costs in mixed play
     * @param assignments each {@code FIELD=VALUE} that gives it an ordinary daze
     * @param ordinaryHealthLost what the group costs with those
     */
    public record LongDaze(
            String enemies,
            Estimate healthLost,
            List<String> assignments,
            Optional<SourceRange> origin,
            Estimate ordinaryHealthLost) {}

    /**
     * A character that was left out, or a file that may hold some.
     *
     * @param failed true if it should have been fought, and could not be
     */
    public record NotFought(String name, String reason, boolean failed) {}

    /** The runs of one skill through all the enemies, with nothing restored between them. */
    public record Row(String skill, long runs, Estimate survivalRate, List<Stop> stops) {}

    /**
     * One enemy in a row.
     *
     * @param reached the share of all runs that got this far
     * @param died the share of all runs that ended here
     * @param healthAfter the mean of those who went on; empty if none did
     */
    public record Stop(String enemy, double reached, double died, Optional<Double> healthAfter) {}

    /**
     * One thing that an {@code [[expect]]} table states.
     *
     * @param place the file and line of the table
     */
    public record Check(String place, Status status, String message) {}

    /** How a check ended. */
    public enum Status {
        HOLDS,
        BROKEN,
        NOT_MEASURED
    }
}

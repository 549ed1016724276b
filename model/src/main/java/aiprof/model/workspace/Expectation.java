package aiprof.model.workspace;

import java.util.List;
import java.util.Optional;

/**
 * One {@code [[expect]]} table of {@code aiprof.toml}: what a playtest should find.
 *
 * @param place the file and line of the table
 * @param enemies written as for {@code duel}; empty for every enemy of the playtest
 * @param ordered whether each of the enemies should cost at least as much as the one before it
 * @param difficulty one of {@link #DIFFICULTIES}
 */
public record Expectation(
        String place,
        List<String> enemies,
        boolean ordered,
        String skill,
        String difficulty,
        Optional<Band> playerWinRate,
        Optional<Band> healthLost,
        boolean noExploits) {
    public static final List<String> DIFFICULTIES = List.of("easy", "normal", "hard");

    /** The least and the most that a figure may be. */
    public record Band(double low, double high) {}
}

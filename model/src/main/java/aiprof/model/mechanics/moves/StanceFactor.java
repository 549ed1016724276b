package aiprof.model.mechanics.moves;

import aiprof.model.profile.game.PositionType;
import aiprof.model.source.TsvResourceReader;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The weight factor of a {@code Position} move from one stance (evidence: engine).
 *
 * @param abortsAtOnce the weighting finds a way through standing, but the execution does not
 */
public record StanceFactor(double value, boolean abortsAtOnce) {
    private static final StanceFactor NO_WAY = new StanceFactor(0, true);
    private static final Map<PositionType, String[]> ROWS = load();

    /** The factor for an animation set that has every start, stop and jump. It is 0 from the air. */
    public static StanceFactor of(PositionType move, Stance from) {
        if (from.isJumping()) {
            return NO_WAY;
        }
        // The columns are in the order of the stances.
        String cell = Objects.requireNonNull(ROWS.get(move))[1 + from.ordinal()];
        return new StanceFactor(Double.parseDouble(cell.replace("!", "")), cell.endsWith("!"));
    }

    private static Map<PositionType, String[]> load() {
        Map<PositionType, String[]> table = new EnumMap<>(PositionType.class);
        List<String[]> rows = TsvResourceReader.rows(StanceFactor.class, "position-factors.tsv");
        for (String[] row : rows) {
            table.put(PositionType.valueOf(row[0]), row);
        }
        return table;
    }
}

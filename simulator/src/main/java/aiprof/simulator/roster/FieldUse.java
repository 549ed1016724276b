package aiprof.simulator.roster;

import aiprof.model.field.Field;
import aiprof.model.profile.Kind;
import aiprof.model.source.Tables;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The conditions under which a profile field can affect a fight, so that no field is silently ignored.
 *
 * @param detail the reason, as a clause; empty where the field can matter in any fight
 */
public record FieldUse(Need need, String detail) {
    /** The kind of fight in which a field matters. */
    public enum Need {
        ANY_FIGHT,
        /** A fight that does not start with both sides aware. */
        UNAWARE,
        ARENA,
        /** A fight with more than two fighters. */
        GROUP,
        /** It only decides which other files make up the fighter. */
        CHOOSES,
        /** The game never reads it. */
        DEAD,
        /** The simulator does not model it. */
        LEFT_OUT
    }

    private record Row(Kind kind, Pattern paths, FieldUse use) {}

    private static final List<Row> ROWS = Tables.rows(FieldUse.class, "field-use.tsv").stream()
            .map(row ->
                    new Row(Kind.valueOf(row[0]), Pattern.compile(row[1]), new FieldUse(Need.valueOf(row[2]), row[3])))
            .toList();

    /** For a field of a class, weapon, combat profile, melee profile or character. */
    public static FieldUse of(Kind kind, Field field) {
        if (field.isDead()) {
            return new FieldUse(Need.DEAD, "the game never reads it");
        }
        return ROWS.stream()
                .filter(row ->
                        row.kind() == kind && row.paths().matcher(field.path()).matches())
                .map(Row::use)
                .findFirst()
                .orElse(new FieldUse(Need.ANY_FIGHT, ""));
    }

    /** Whether changing it changes no fight at all. */
    public boolean isInert() {
        return need == Need.DEAD || need == Need.LEFT_OUT;
    }
}

package aiprof.simulator.study.why;

import aiprof.model.field.Field;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.TsvResourceReader;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A row of {@code step-fields.tsv}: fields that decide whether a step happens.
 *
 * @param ofEnemy whether they are the enemy's
 * @param animations for an animation's fields, the types that count; {@code moves} is those of the techniques in question
 * @param values to try beside the usual ones: as {@code --set} takes them, a pattern of names, {@code =Tag} for a sibling's value,
 *     or {@code @} and a pattern of paths for the numbers in the fighter's particles.
 *     A leading {@code !} marks one whose absence is suspect in itself
 */
record GoverningField(
        Set<AbilityStep> steps,
        boolean ofEnemy,
        ProfileKind kind,
        Pattern paths,
        String animations,
        List<String> values) {
    /** Among the values: the field is never raised. A slower gun would only make its ammunition last. */
    static final String LESS = "less";

    private static final List<GoverningField> ROWS =
            TsvResourceReader.rows(GoverningField.class, "step-fields.tsv").stream()
                    .map(row -> new GoverningField(
                            Stream.of(row[0].split(" "))
                                    .map(AbilityStep::valueOf)
                                    .collect(Collectors.toUnmodifiableSet()),
                            row[1].equals("enemy"),
                            ProfileKind.valueOf(row[2]),
                            Pattern.compile(row[3]),
                            row[4],
                            row[5].equals("-") ? List.of() : List.of(row[5].split(","))))
                    .toList();

    /** In the table's order, which decides between changes that help alike. */
    static List<GoverningField> of(Ability ability) {
        return ROWS.stream()
                .filter(row -> !Collections.disjoint(row.steps, ability.steps()))
                .toList();
    }

    boolean covers(ProfileKind holder, Field field) {
        return kind == holder && paths.matcher(field.path()).matches();
    }
}

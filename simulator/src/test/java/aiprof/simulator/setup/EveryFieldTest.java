package aiprof.simulator.setup;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.field.Field;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.TsvResourceReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Every field of a fighter either changes a fight, or is declared not to and indeed does not. */
class EveryFieldTest {
    private static final List<String[]> TRIALS = TsvResourceReader.rows(EveryFieldTest.class, "field-trials.tsv");
    private static final Map<String, List<Object>> UNCHANGED = new HashMap<>();

    static Stream<Arguments> trials() {
        return TRIALS.stream()
                .map(row -> Arguments.of(row[0], row[1], Trial.valueOf(row[2]), row.length > 3 ? row[3] : ""));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("trials")
    void changingALiveFieldChangesTheFight(String field, String value, Trial trial, String preparation) {
        Fighter subject =
                Edits.apply(trial.subject(), preparation.isEmpty() ? List.of() : List.of(preparation.split(";")));
        List<Object> before = UNCHANGED.computeIfAbsent(trial + preparation, key -> trial.story(subject));

        List<Object> after = trial.story(Edits.apply(subject, List.of(field + "=" + value)));

        assertThat(after.equals(before))
                .as("%s=%s leaves %s as it was", field, value, trial)
                .isFalse();
    }

    @ParameterizedTest
    @EnumSource(Trial.class)
    void changingEveryInertFieldChangesNothing(Trial trial) {
        Fighter scrambled = Edits.replace(
                trial.subject(),
                (kind, node) -> FieldRelevance.of(kind, node.field()).isInert() ? other(node.value()) : null);

        assertThat(trial.story(scrambled))
                .isEqualTo(UNCHANGED.computeIfAbsent(trial.toString(), key -> trial.story(trial.subject())));
    }

    @ParameterizedTest
    @EnumSource(names = {"ONCC", "ONWC", "CMBT", "MELE", "CHAR"})
    void everyFieldHasATrialOrAReasonForNone(ProfileKind kind) {
        List<Field> fields =
                kind.table().walk().filter(field -> field.children().isEmpty()).toList();

        assertThat(fields).allSatisfy(field -> {
            FieldRelevance use = FieldRelevance.of(kind, field);
            boolean tried = TRIALS.stream().anyMatch(row -> Edits.names(row[0], kind, field));
            assertThat(tried)
                    .as("%s has a trial", field)
                    .isEqualTo(!use.isInert() && use.need() != FieldRelevance.Need.CHOOSES);
        });
    }

    private static @Nullable Object other(@Nullable Object value) {
        if (value instanceof Long whole) {
            return whole + 3;
        }
        if (value instanceof Float real) {
            return real * 2 + 1;
        }
        return value instanceof float[] vector
                ? new float[vector.length]
                : value instanceof String text ? text + "x" : null;
    }
}

package aiprof.simulator.world.assumption;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import aiprof.model.source.EnglishWords;
import aiprof.model.testing.Generated;
import aiprof.model.testing.TestData;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssumptionsTest {
    private static final String MARK = "<!-- assumed values -->\n";

    @Test
    void onlyWhatWasUsedOrReliedOnIsListed() {
        Assumptions assumptions = Assumptions.overriding(Map.of("punch.damage", 9.0));
        UsedAssumptions usedAssumptions = assumptions.usedAssumptions();
        assertThat(usedAssumptions.get(StandInAttack.PUNCH, StandInAttack.Figure.DAMAGE))
                .isEqualTo(9);
        assumptions.use(Assumption.BODY_RADIUS);
        assertThat(assumptions.used()).extracting(AssumedValue::key).containsExactly("body-radius");
        usedAssumptions.rely();
        assertThat(assumptions.used()).extracting(AssumedValue::key).containsExactly("body-radius", "punch.damage");
        assertThat(assumptions.used()).extracting(AssumedValue::isOverridden).containsExactly(false, true);
    }

    @ParameterizedTest
    @CsvSource({"no-such-key, 1", "body-radius, -1", "body-radius, NaN", "time-limit, 1e9", "punch.frames, 5000"})
    void aBadOverrideIsRefusedByName(String key, double value) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Assumptions.overriding(Map.of(key, value)))
                .withMessageContaining(key);
    }

    @Test
    void everyDefaultLiesInItsPlausibleRange() {
        assertThat(Assumptions.defaults().all())
                .allSatisfy(value ->
                        assertThat(value.defaultValue()).as(value.key()).isBetween(value.low(), value.high()));
    }

    @Test
    void theManualListsEveryValue() throws IOException {
        String page = "docs/mechanics.md";
        String text = TestData.read(TestData.REPOSITORY.resolve(page));
        StringBuilder tables =
                new StringBuilder("\n| Key | Default | Plausible | Unit | Meaning |\n|---|---|---|---|---|\n");
        for (Assumption assumption : Assumption.values()) {
            AssumedValue value = assumption.byDefault();
            tables.append("| `" + value.key() + "` | " + number(value.defaultValue()) + " | " + number(value.low())
                    + " to " + number(value.high()) + " | " + value.unit() + " | " + value.meaning() + " |\n");
        }
        tables.append(
                "\nAn attack whose animation was not supplied has a stand-in. Its keys join a row and a column, as in `punch.damage`.\n");
        tables.append(
                "Times are in frames, and `limb` is the reach without travel. Each figure is plausible to a quarter either way.\n\n| Stand-in |");
        for (StandInAttack.Figure figure : StandInAttack.Figure.values()) {
            tables.append(" `" + EnglishWords.key(figure) + "` |");
        }
        tables.append("\n|" + "---|".repeat(StandInAttack.Figure.values().length + 1) + "\n");
        for (StandInAttack attack : StandInAttack.values()) {
            tables.append(attack.byDefault().stream()
                    .map(value -> number(value.defaultValue()))
                    .collect(Collectors.joining(" | ", "| `" + EnglishWords.key(attack) + "` | ", " |\n")));
        }
        Generated.assertCurrent(page, text.substring(0, text.indexOf(MARK)) + MARK + tables);
    }

    private static String number(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }
}

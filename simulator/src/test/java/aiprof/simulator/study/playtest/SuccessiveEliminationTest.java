package aiprof.simulator.study.playtest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class SuccessiveEliminationTest {
    @Property(tries = 100, seed = "1")
    void withoutLuckItFindsTheBestForAFewTimesTheFirstRoundsDuels(
            @ForAll @Size(max = 200) List<@IntRange(min = -50, max = 500) Integer> worths,
            @ForAll @IntRange(min = 1, max = 3) int most) {
        List<Integer> fought = new ArrayList<>();

        List<Integer> best = SuccessiveElimination.best(worths, most, 2, 4, (left, round, duels) -> {
            fought.add(left.size() * duels);
            return left.stream().mapToDouble(worth -> worth).toArray();
        });

        assertThat(best)
                .isEqualTo(worths.stream()
                        .filter(worth -> worth > 0)
                        .sorted(Comparator.reverseOrder())
                        .limit(most)
                        .toList());
        assertThat(fought.stream().mapToInt(duels -> duels).sum()).isLessThanOrEqualTo(5 * 4 * worths.size());
    }
}

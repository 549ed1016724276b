package aiprof.simulator.run.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PairedDifferencesTest {
    @Test
    void givesStudentsIntervalOverThePairs() {
        PairedDifferences sample = new PairedDifferences();
        double[] after = {10, 12, 12, 12, 11, 15};
        for (int duel = 0; duel < after.length; duel++) {
            sample.add(duel, 10, after[duel]);
        }

        assertThat(sample.difference(1).value()).isEqualTo(2);
        assertThat(sample.difference(1).halfWidth()).isCloseTo(4.3027 / Math.sqrt(3), within(1e-4));
    }

    @Property(tries = 50, seed = "1")
    void isTheSameHoweverThreadsShareThePairs(@ForAll List<Short> values, @ForAll long shares) {
        PairedDifferences whole = new PairedDifferences();
        PairedDifferences[] parts = {new PairedDifferences(), new PairedDifferences()};
        for (int duel = 0; duel < values.size(); duel++) {
            double term = OrderIndependentSums.term(values.get(duel) / 30_000.0, 1);
            whole.add(duel, 0, term);
            parts[(int) (shares >> (duel / 2)) & 1].add(duel, 0, term);
        }
        parts[1].addAll(parts[0]);

        assertThat(parts[1].difference(1)).isEqualTo(whole.difference(1));
    }
}

package aiprof.simulator.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aiprof.simulator.run.stats.Estimate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DuelBatchRunnerTest {
    /** Shared luck makes both duels of a pair come out alike, which doubles the variance. */
    @ParameterizedTest
    @CsvSource({"0.5, true", "0.3, false", "0.06, true", "0.01, false", "0.998, true"})
    void theStoppingRuleKeepsItsCoverage(double winRate, boolean sharedLuck) {
        List<Estimate> runs = IntStream.range(0, 200)
                .mapToObj(seed -> DuelBatchRunner.<DuelWorker>run(
                                () -> duel -> {
                                    double roll = new SplitMix64(((long) seed << 32) + (sharedLuck ? duel / 2 : duel))
                                            .nextDouble();
                                    return roll < winRate ? 1 : 0;
                                },
                                new DuelRunSettings(0, DuelRunSettings.USUAL_PRECISION, 1, ProgressMonitor.NONE))
                        .sample()
                        .estimate())
                .toList();

        assertThat(runs).allMatch(estimate -> estimate.halfWidth() <= DuelRunSettings.USUAL_PRECISION);
        assertThat(runs).filteredOn(estimate -> estimate.covers(winRate)).hasSizeGreaterThanOrEqualTo(184);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7, 1001})
    void eachDuelIsFoughtOnce(int duels) {
        List<Long> fought = Collections.synchronizedList(new ArrayList<>());
        DuelBatchRunner.Result<DuelWorker> result =
                DuelBatchRunner.run(() -> duel -> fought.add(duel) ? 1 : 0, DuelRunSettings.exactly(duels, 3));

        assertThat(fought).hasSize(duels).doesNotHaveDuplicates().allMatch(duel -> duel < duels);
        assertThat(result.sample().duels()).isEqualTo(duels);
        assertThat(result.cutShort()).isFalse();
    }

    @Test
    void aRunThatIsStoppedHasFoughtTheFirstDuels() {
        List<Long> fought = Collections.synchronizedList(new ArrayList<>());
        ProgressMonitor impatient = new ProgressMonitor() {
            @Override
            public boolean wantsStop() {
                return fought.size() >= 100;
            }
        };
        DuelBatchRunner.Result<DuelWorker> result = DuelBatchRunner.run(
                () -> duel -> fought.add(duel) ? 1 : 0, new DuelRunSettings(1_000_000, 0.01, 3, impatient));

        assertThat(result.cutShort()).isTrue();
        assertThat(fought).hasSize((int) result.sample().duels()).allMatch(duel -> duel < fought.size());
    }

    @Test
    void aFailureInOneThreadEndsTheRun() {
        AtomicInteger calls = new AtomicInteger();

        assertThatThrownBy(() -> DuelBatchRunner.<DuelWorker>run(
                        () -> duel -> {
                            if (calls.incrementAndGet() == 50) {
                                throw new IllegalStateException("broken");
                            }
                            return 0;
                        },
                        DuelRunSettings.exactly(1000, 2)))
                .hasMessage("broken");
    }
}

package aiprof.simulator.insight;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FiguresTest {
    @ParameterizedTest
    @CsvSource({"100, 100", "0, 0", "-0.001, 0", "10.5, 10.5", "1.239, 1.24", "1e10, 10000000000"})
    void aBriefFigureKeepsTheZerosThatCount(double value, String text) {
        assertThat(Figures.brief(value)).isEqualTo(text);
    }

    @Test
    void signsAndThousandsAreMarked() {
        assertThat(List.of(
                        Figures.signed(2.04, 1),
                        Figures.signed(0.04, 1),
                        Figures.signed(-3, 1),
                        Figures.count(1_234_567)))
                .containsExactly("+2.0", "0.0", "-3.0", "1,234,567");
    }
}

package aiprof.model.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumberTextTest {
    @ParameterizedTest
    @CsvSource({"100, 100", "0, 0", "-0.001, 0", "10.5, 10.5", "1.239, 1.24", "1e10, 10000000000"})
    void aBriefFigureKeepsTheZerosThatCount(double value, String text) {
        assertThat(NumberText.brief(value)).isEqualTo(text);
    }

    @Test
    void signsAndThousandsAreMarked() {
        assertThat(List.of(
                        NumberText.signed(2.04, 1),
                        NumberText.signed(0.04, 1),
                        NumberText.signed(-3, 1),
                        NumberText.count(1_234_567)))
                .containsExactly("+2.0", "0.0", "-3.0", "1,234,567");
    }
}

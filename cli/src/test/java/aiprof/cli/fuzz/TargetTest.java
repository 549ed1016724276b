package aiprof.cli.fuzz;

import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Keeps the fuzzer's targets working between its runs. */
class TargetTest {
    @ParameterizedTest
    @EnumSource
    void readsASeedWholeAndCutShort(Target target) throws IOException {
        byte[] seed = target.seeds().get(0);
        for (int length : new int[] {seed.length, seed.length / 2, 0}) {
            assertThatCode(() -> target.read(Arrays.copyOf(seed, length))).doesNotThrowAnyException();
        }
    }
}

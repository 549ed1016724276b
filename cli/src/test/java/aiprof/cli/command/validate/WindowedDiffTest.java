package aiprof.cli.command.validate;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.difflib.patch.Patch;
import com.github.difflib.patch.PatchFailedException;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindowedDiffTest {
    @ParameterizedTest
    @CsvSource({"7, 0", "7, 1", "7, 3", "1999, 0", "2000, 3", "9000, 2500"})
    void theDiffOfALongFileAppliesAndTouchesOnlyWhatChanged(int every, int newLines) throws PatchFailedException {
        List<String> before =
                IntStream.range(0, 9000).mapToObj(line -> "line " + line).toList();
        List<String> after = IntStream.range(0, 9000)
                .boxed()
                .flatMap(line ->
                        line % every == 5 ? Collections.nCopies(newLines, "new").stream() : Stream.of(before.get(line)))
                .toList();
        Patch<String> patch = WindowedDiff.between(before, after);
        assertThat(patch.applyTo(before)).isEqualTo(after);
        if (newLines < 1000) {
            assertThat(patch.getDeltas())
                    .allMatch(delta ->
                            delta.getSource().size() == 1 && delta.getSource().getPosition() % every == 5);
        }
    }
}

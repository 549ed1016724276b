package aiprof.cli.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aiprof.model.testing.Generated;
import aiprof.model.testing.TestData;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TranscriptsTest {
    @ParameterizedTest
    @ValueSource(strings = {"README.md", "docs/tutorial.md", "docs/diff.md", "docs/authoring.md"})
    void thePageShowsWhatItsCommandsPrint(String page, @TempDir Path scratch) throws IOException, InterruptedException {
        Generated.assertCurrent(
                page, new Transcript(scratch).refreshed(TestData.read(TestData.REPOSITORY.resolve(page))));
    }

    @Test
    void onlyDotsSkipLinesAndOnlyFiguresAreRefreshed() {
        List<String> printed = List.of("title", "detail", "wins 41.5%");
        List<String> shown = new ArrayList<>(List.of("title", "...", "wins 9%"));
        Transcript.refresh(shown, printed, "");

        assertThat(shown).containsExactly("title", "...", "wins 41.5%");
        assertThatThrownBy(() -> Transcript.refresh(new ArrayList<>(List.of("title", "wins 41.5%")), printed, ""))
                .isInstanceOf(AssertionError.class);
        assertThatThrownBy(() -> Transcript.refresh(new ArrayList<>(List.of("...", "loses 41.5%")), printed, ""))
                .isInstanceOf(AssertionError.class);
    }
}

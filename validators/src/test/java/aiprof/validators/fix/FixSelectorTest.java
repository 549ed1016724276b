package aiprof.validators.fix;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.source.Fix;
import aiprof.model.source.SourceFile;
import aiprof.model.source.TextEdit;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FixSelectorTest {
    @ParameterizedTest
    @CsvSource({
        "2,5, 5,7, true",
        "2,5, 0,2, true",
        "2,5, 5,5, true",
        "2,5, 4,7, false",
        "2,5, 0,3, false",
        "2,5, 3,3, false",
        "2,5, 2,2, false",
        "2,2, 2,2, false",
        "2,2, 3,3, true"
    })
    void takesALaterFixOnlyIfItOverlapsNoEarlierOne(int start, int end, int laterStart, int laterEnd, boolean taken) {
        Fix first = fix(new TextEdit(start, end, "a"));
        Fix later = fix(new TextEdit(9, 10, "b"), new TextEdit(laterStart, laterEnd, "b"));

        assertThat(FixSelector.compatible(List.of(first, later)))
                .isEqualTo(taken ? List.of(first, later) : List.of(first));
    }

    private static Fix fix(TextEdit... edits) {
        return new Fix("", true, SourceFile.ofText("a.xml", "0123456789"), List.of(edits));
    }
}

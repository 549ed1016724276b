package aiprof.model.source;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnglishWordsTest {
    @ParameterizedTest
    @CsvSource({
        "1, character class, 1 character class",
        "2, character class, 2 character classes",
        "0, patch, 0 patches",
        "3, file, 3 files"
    })
    void aCountHasTheRightPlural(int number, String noun, String expected) {
        assertThat(EnglishWords.count(number, noun)).isEqualTo(expected);
    }
}

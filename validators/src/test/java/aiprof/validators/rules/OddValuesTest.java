package aiprof.validators.rules;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.testing.TestData;
import aiprof.model.testing.Workspaces;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Severity;
import aiprof.validators.runner.Validator;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;

/** Puts one odd value anywhere in the clean example. */
class OddValuesTest {
    private static final Path MOD = TestData.REPOSITORY.resolve("examples/clean-mod");
    private static final Pattern NUMBER = Pattern.compile("(?<=>|\\w=\")(?<!version=\"|[iI]d=\")-?[\\d.]+(?=</|\")");
    private static final List<Path> FILES = TestData.filesUnder(MOD).stream()
            .filter(file -> file.toString().endsWith(".xml"))
            .toList();

    @Provide
    Arbitrary<String> numbers() {
        return Arbitraries.of(
                "0", "-1", "1", "0.001", "32767", "2147483647", "-2147483648", "3e38", "NaN", "INF", "-INF");
    }

    @Tag("property")
    @Property(tries = 150, seed = "1")
    void everyFindingReadsAsEnglishAndNoneCascades(
            @ForAll @IntRange(max = 100_000) int place, @ForAll("numbers") String number) {
        List<Finding> findings = findingsWith(place, number);
        assertThat(findings)
                .allSatisfy(finding -> assertThat(finding.message() + " " + finding.help())
                        .doesNotContain("null", "Infinity", "  ", "@"));
        assertThat(findings.stream()
                        .filter(finding -> finding.severity() != Severity.NOTE
                                && !finding.rule().startsWith("missing-")))
                .hasSizeLessThanOrEqualTo(2);
    }

    @Tag("property")
    @Property(tries = 60, seed = "2")
    void aValueThatIsNoNumberNeverCascades(@ForAll @IntRange(max = 100_000) int place) {
        assertThat(findingsWith(place, "1 to 2")).hasSizeLessThanOrEqualTo(1);
    }

    private static List<Finding> findingsWith(int place, String value) {
        List<String> pathsAndTexts = new ArrayList<>();
        for (Path file : FILES) {
            String text = TestData.read(file);
            if (file.equals(FILES.get(place % FILES.size()))) {
                List<MatchResult> numbers = NUMBER.matcher(text).results().toList();
                MatchResult number = numbers.get(place / FILES.size() % numbers.size());
                text = text.substring(0, number.start()) + value + text.substring(number.end());
            }
            pathsAndTexts.addAll(List.of(MOD.relativize(file).toString(), text));
        }
        return Validator.check(Workspaces.of(pathsAndTexts.toArray(String[]::new)))
                .findings();
    }
}

package aiprof.validators.rules.levels;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.format.binary.OniWriter;
import aiprof.model.testing.TestData;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.input.InputFile;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Severity;
import aiprof.validators.runner.Validator;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each edit of the sample level must be judged as OniSplit treats it, on the line of the edit. */
class ObjectVerdictsTest {
    private static final List<String[]> ROWS = TestData.rows(TestData.ROOT.resolve("object-verdicts/verdicts.tsv"));

    static Stream<Arguments> edits() {
        return ROWS.stream()
                .map(row -> Arguments.of(
                        row[5],
                        row[0],
                        Integer.parseInt(row[1]),
                        row[2],
                        row[3].replace("\\n", "\n").replace("\\t", "\t"),
                        row[4]));
    }

    @Test
    void coversEveryVerdict() {
        assertThat(ROWS.stream().collect(Collectors.groupingBy(row -> row[4], Collectors.counting())))
                .isEqualTo(Map.of("rejected", 18L, "corrupted", 9L, "same", 13L));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("edits")
    void isJudgedRightly(String what, String file, int line, String old, String replacement, String verdict) {
        String original = TestData.read(TestData.LEVEL.resolve(file));
        List<String> lines = new ArrayList<>(List.of(original.split("\n", -1)));
        lines.set(
                line - 1, lines.get(line - 1).replaceFirst(Pattern.quote(old), Matcher.quoteReplacement(replacement)));
        Workspace edited = workspace(file, String.join("\n", lines));
        Workspace before = workspace(file, original);
        List<String> known = Validator.check(before).findings().stream()
                .map(Finding::message)
                .toList();
        List<Finding> added = Validator.check(edited).findings().stream()
                .filter(finding -> !known.contains(finding.message()))
                .toList();

        if (verdict.equals("same")) {
            assertThat(added)
                    .allMatch(finding -> what.startsWith("doubtful:") && finding.severity() == Severity.WARNING);
            assertThat(OniWriter.compile(edited.resources().get(0)))
                    .isEqualTo(OniWriter.compile(before.resources().get(0)));
        } else {
            // A deleted element is reported at the one that takes its place, and an added line at itself.
            int expected = line + (lines.get(line - 1).isBlank() || replacement.contains("\n") ? 1 : 0);
            assertThat(added)
                    .filteredOn(finding -> finding.severity() != Severity.NOTE)
                    .singleElement()
                    .satisfies(finding -> {
                        assertThat(finding.severity()).isEqualTo(Severity.ERROR);
                        assertThat(finding.origin().line()).isEqualTo(expected);
                        assertThat(finding.message())
                                .containsPattern(verdict.equals("rejected") ? "rejects|fails" : "silently");
                    });
        }
    }

    private static Workspace workspace(String path, String text) {
        return Workspace.of(List.of(InputFile.inMemory(path, text.replace("\uFEFF", ""))), List.of());
    }
}

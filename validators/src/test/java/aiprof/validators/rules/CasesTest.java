package aiprof.validators.rules;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.source.Fix;
import aiprof.model.source.TextEdit;
import aiprof.model.testing.TestData;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Severity;
import aiprof.validators.rule.RuleExample;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the cases in {@code cases/RULE.md}. A comment such as {@code <!-- expect: error RULE -->} stands above each line
 * that has a finding, and a finding on any other line fails the case. Only the notes of other rules are passed over.
 */
class CasesTest {
    private static final Path CASES = TestData.REPOSITORY.resolve("validators/src/test/resources/cases");
    private static final Pattern EXPECTATION = Pattern.compile("(?:<!--|#) expect: (\\w+ [\\w-]+)");

    /** Read once, because mutation testing asks for the whole list each time that it runs one case. */
    private static final List<Arguments> ALL = read().toList();

    private static final List<Arguments> WITH_FINDINGS = ALL.stream()
            .filter(arguments -> arguments.get()[2].toString().contains(" expect:"))
            .toList();

    static List<Arguments> cases() {
        return ALL;
    }

    private static Stream<Arguments> read() {
        return TestData.filesUnder(CASES).stream()
                .flatMap(file -> Stream.of(TestData.read(file).split("(?m)^## "))
                        .skip(1)
                        .map(text -> Arguments.of(
                                file.getFileName().toString().replace(".md", ""),
                                text.substring(0, text.indexOf('\n')),
                                RuleExample.in(text))));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @MethodSource("cases")
    void findsWhatIsMarkedAndNothingElse(String rule, String title, List<RuleExample> files, @TempDir Path folder)
            throws IOException {
        List<Finding> findings = Examples.findings(Examples.load(files, folder), rule).stream()
                .filter(finding -> finding.rule().equals(rule) || finding.severity() != Severity.NOTE)
                .toList();
        assertThat(findings.stream().map(finding -> describe(finding, folder)))
                .as(
                        "%s: %s %s",
                        rule, title, findings.stream().map(Finding::message).toList())
                .containsExactlyInAnyOrderElementsOf(files.stream()
                        .flatMap(file -> expectations(file).stream())
                        .toList());
        assertThat(findings).allSatisfy(finding -> {
            assertThat(finding.message()).endsWith(".").doesNotContain("NaN units", "  ", "%s");
            assertThat(finding.help()).isNotBlank();
            assertThat(finding.severity()).isIn(RuleCatalog.page(finding.rule()).severities());
        });
    }

    @ParameterizedTest(name = "{0}: {1}")
    @MethodSource("casesWithFindings")
    void aFixRemovesItsFindingAndAddsNone(String rule, String title, List<RuleExample> files, @TempDir Path folder)
            throws IOException {
        List<Finding> before = Examples.findings(Examples.load(files, folder), rule);
        for (Finding finding : before) {
            Fix fix = finding.fix();
            if (fix != null) {
                Path fixed = Path.of(fix.file().path());
                List<RuleExample> edited = files.stream()
                        .map(file -> fixed.endsWith(file.path())
                                ? new RuleExample(
                                        file.path(), TextEdit.apply(fix.file().text(), fix.edits()))
                                : file)
                        .toList();
                assertThat(Examples.findings(Examples.load(edited, folder), rule))
                        .as("%s: %s", title, fix.title())
                        .hasSizeLessThan(before.size());
            }
        }
    }

    static List<Arguments> casesWithFindings() {
        return WITH_FINDINGS;
    }

    private static String describe(Finding finding, Path folder) {
        String path = folder.relativize(Path.of(finding.origin().file().path()))
                .toString()
                .replace('\\', '/');
        return path + ":" + finding.origin().line() + " "
                + (finding.crash() ? "crash" : finding.severity().label()) + " " + finding.rule();
    }

    private static List<String> expectations(RuleExample file) {
        List<String> expected = new ArrayList<>();
        List<String> pending = new ArrayList<>();
        List<String> lines = Examples.textOf(file).lines().toList();
        for (int line = 1; line <= lines.size(); line++) {
            Matcher expectation = EXPECTATION.matcher(lines.get(line - 1));
            if (expectation.find()) {
                pending.add(expectation.group(1));
                continue;
            }
            for (String finding : pending) {
                expected.add(file.path() + ":" + line + " " + finding);
            }
            pending.clear();
        }
        return expected;
    }
}

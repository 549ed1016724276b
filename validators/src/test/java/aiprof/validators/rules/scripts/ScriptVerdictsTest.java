package aiprof.validators.rules.scripts;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.source.TextEdit;
import aiprof.model.testing.TestData;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.model.workspace.input.InputFile;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Severity;
import aiprof.validators.finding.ValidationReport;
import aiprof.validators.rules.RuleCatalog;
import aiprof.validators.rules.RuleTopic;
import aiprof.validators.runner.Validator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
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
import org.junit.jupiter.params.provider.ValueSource;

/** Each edit of the sample level's scripts must be judged as the game's interpreter treats it, on the line of the edit. */
class ScriptVerdictsTest {
    private static final List<String[]> ROWS = TestData.rows(TestData.ROOT.resolve("script-verdicts/verdicts.tsv"));
    private static final String LOAD_FAILS = "The game loads nothing more of this file";
    private static final Workspace LEVEL = Workspace.load(
            List.of(TestData.LEVEL.resolve("xml"), TestData.LEVEL.resolve("bsl")), List.of(TestData.GAME_XML));

    static Stream<Arguments> edits() {
        return ROWS.stream().map(row -> Arguments.of(row[5], row[0], Integer.parseInt(row[1]), row[2], row[3], row[4]));
    }

    @Test
    void coversEveryVerdict() {
        assertThat(ROWS.stream().collect(Collectors.groupingBy(row -> row[4], Collectors.counting())))
                .isEqualTo(Map.of("load-fails", 17L, "thread-stops", 14L, "dangling", 10L, "same", 20L));
    }

    @ParameterizedTest
    @ValueSource(strings = {"xml", "oni", "dat"})
    void theLevelItselfIsClean(String form) {
        Workspace level = Workspace.load(
                List.of(TestData.LEVEL.resolve(form), TestData.LEVEL.resolve("bsl")), List.of(TestData.GAME_XML));

        assertThat(level.scripts().ofMod())
                .singleElement()
                .satisfies(folder -> assertThat(folder.level()).contains(2));
        ValidationReport report = scriptValidator().report(level);
        assertThat(report.findings()).isEmpty();
        assertThat(report.notChecked()).isEmpty();
    }

    @Test
    void aReturnInAnIfIsAnError() {
        Workspace mod =
                Workspace.load(List.of(TestData.ROOT.resolve("faults/return-in-if")), List.of(TestData.GAME_XML));

        assertThat(Validator.check(mod).findings()).singleElement().satisfies(finding -> {
            assertThat(finding.rule()).isEqualTo("misplaced-return");
            assertThat(finding.severity()).isEqualTo(Severity.ERROR);
            assertThat(finding.origin().line()).isEqualTo(6);
        });
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("edits")
    void isJudgedRightly(String what, String file, int line, String old, String replacement, String verdict) {
        List<String> lines = new ArrayList<>(
                List.of(TestData.read(TestData.LEVEL.resolve(file)).split("\n", -1)));
        assertThat(lines.get(line - 1)).contains(unescaped(old));
        lines.set(
                line - 1,
                lines.get(line - 1)
                        .replaceFirst(Pattern.quote(unescaped(old)), Matcher.quoteReplacement(unescaped(replacement))));
        List<Finding> findings = check(file, String.join("\n", lines));

        if (verdict.equals("same")) {
            assertThat(findings).isEmpty();
            return;
        }
        List<Finding> onLine = findings.stream()
                .filter(finding -> finding.origin().file().path().endsWith(file)
                        && finding.origin().line() == line)
                .toList();
        assertThat(onLine).isNotEmpty();
        Finding gravest = Collections.max(onLine, Comparator.comparing(Finding::severity));
        if (verdict.equals("dangling")) {
            assertThat(findings)
                    .filteredOn(finding -> finding.severity() != Severity.NOTE)
                    .singleElement()
                    .satisfies(finding -> {
                        assertThat(finding.severity()).isEqualTo(Severity.WARNING);
                        assertThat(finding.rule())
                                .isEqualTo(finding.equals(gravest) ? "dangling-argument" : "missing-function");
                    });
        } else {
            assertThat(findings)
                    .filteredOn(finding -> finding.severity() == Severity.ERROR)
                    .containsExactly(gravest);
            assertThat(gravest.message()).contains(verdict.equals("load-fails") ? LOAD_FAILS : "The thread stops");
        }
        if (gravest.fix() != null && gravest.fix().safe()) {
            assertThat(check(
                            file,
                            TextEdit.apply(
                                    gravest.fix().file().text(), gravest.fix().edits())))
                    .isEmpty();
        }
    }

    @Test
    void aLoadErrorNamesTheFilesThatItTakesDown() {
        String file = "bsl/dock_night/dock_ai.bsl";

        assertThat(check(file, TestData.read(TestData.LEVEL.resolve(file)).replace("cell 1", "cell 1;")))
                .singleElement()
                .satisfies(finding -> assertThat(finding.message())
                        .endsWith(LOAD_FAILS + ", and nothing of dock_boss.bsl or dock_main.bsl."));
    }

    private static List<Finding> check(String file, String text) {
        Workspace edited = LEVEL.withSources(LEVEL.sources().stream()
                .map(entry -> entry.input().path().endsWith(file)
                        ? WorkspaceEntry.of(InputFile.inMemory(entry.input().fullPath(), text), false)
                                .get(0)
                        : entry)
                .toList());
        return scriptValidator().report(edited).findings();
    }

    private static Validator scriptValidator() {
        return new Validator(RuleCatalog.ids(RuleTopic.SCRIPTS)::contains, rule -> false);
    }

    private static String unescaped(String text) {
        return text.replace("\\n", "\n").replace("\\t", "\t").replace("\\r", "\r");
    }
}

package aiprof.validators.rules.scripts;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.source.TextEdit;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.input.InputFile;
import aiprof.validators.finding.Finding;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Properties of the parser and the script rules, on scripts made of random pieces. */
class ScriptPropertiesTest {
    private static final String PIECES =
            "func var int float string void main f1 x y if else sleep return fork schedule at repeat every"
                    + " iterate and or eq ( ) ( ) { } { } ; ; , = + - ! < 1 -1 1.5 5-1 . \"a\" \"\" \" ' // /* */ # * \u00A0 \uFEFF \n \n \r\n \n"
                    + " ai2_spawn target_set timer_start chr_set_health ai2_kill difficulty save_point who particle ai2_panic";

    @Provide
    Arbitrary<String> soups() {
        Arbitrary<String> piece = Combinators.combine(Arbitraries.of(PIECES.split(" ")), Arbitraries.of(" ", " ", ""))
                .as(String::concat);
        return Combinators.combine(
                        Arbitraries.of("", "var int x;\nfunc main(string y) {\n", "func main {\ntarget_set "),
                        piece.list().ofMaxSize(30))
                .as((start, pieces) -> start + String.join("", pieces));
    }

    @Tag("property")
    @Property(tries = 400, seed = "14")
    void anyTextGivesFindingsInsideIt(@ForAll("soups") String text) {
        assertThat(findings(text)).allSatisfy(finding -> {
            assertThat(finding.origin().start()).isBetween(0, finding.origin().end());
            assertThat(finding.origin().end()).isLessThanOrEqualTo(text.length());
            assertThat(finding.help()).isNotBlank();
            if (finding.fix() != null) {
                assertThat(TextEdit.apply(text, finding.fix().edits())).isNotEqualTo(text);
            }
        });
    }

    @Tag("property")
    @Property(tries = 80, seed = "14")
    void theKindOfLineEndMakesNoDifference(@ForAll("soups") String text) {
        String unix = text.replace("\r\n", "\n");

        assertThat(summary(unix.replace("\n", "\r\n"))).isEqualTo(summary(unix));
        assertThat(summary(unix.replace('\n', '\r'))).isEqualTo(summary(unix));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{", "if (1) ", "(", "!", "1 + ", "win(", "x = ", "if (1) {} else ", "\"a\" ", "\n#"})
    void endlessNestingIsRefused(String piece) {
        assertThat(findings("func main { "
                        + piece.repeat(10_000 * (piece.startsWith("\n") ? 6 : piece.length() > 5 ? 1 : 2))))
                .anyMatch(finding -> finding.rule().equals("script-limit"));
    }

    private static List<String> summary(String text) {
        return findings(text).stream()
                .map(finding -> finding.rule() + ":" + finding.origin().line())
                .toList();
    }

    private static List<Finding> findings(String text) {
        Workspace workspace = Workspace.of(List.of(InputFile.inMemory("bsl/dock/main.bsl", text)), List.of());
        List<Finding> findings = new ArrayList<>();
        for (Rule rule : ScriptRules.all()) {
            FindingCollector collector = new FindingCollector(rule.id());
            rule.check(workspace, collector);
            findings.addAll(collector.findings());
        }
        return findings;
    }
}

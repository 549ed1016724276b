package aiprof.validators.policy;

import static aiprof.validators.testing.Mod.GUARD;
import static aiprof.validators.testing.Mod.SIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.source.Fix;
import aiprof.model.source.TextEdit;
import aiprof.model.testing.TestData;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.FindingHiddenReason;
import aiprof.validators.finding.Severity;
import aiprof.validators.finding.ValidationReport;
import aiprof.validators.testing.Mod;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A comment silences what it marks and nothing else. */
class SuppressionCommentsTest {
    private static final String IGNORE = "<!-- aiprof: ignore " + SIGHT + " (a script widens it) -->";
    private static final String UNUSED = "unused-suppression";
    private static final String SCRIPT = "bsl/dock/main.bsl";

    private Mod mod;

    @BeforeEach
    void start(@TempDir Path folder) {
        mod = new Mod(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"<PeripheralDistance>", "<VisionConstants>", "<ONCC "})
    void aCommentSilencesTheNextElementAndAllInIt(String tag) {
        mod.write(GUARD, Mod.farSighted().replace(tag, IGNORE + "\n<!-- <Old>1</Old> -->" + tag));

        ValidationReport report = mod.check();

        assertThat(report.hasAtLeast(Severity.WARNING)).isFalse();
        assertThat(report.hidden()).isEqualTo(Map.of(FindingHiddenReason.SUPPRESSED, 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"<CentralDistance>", "<VerticalRange>", "</VisionConstants>"})
    void aCommentElsewhereIsReported(String tag) {
        mod.write(GUARD, Mod.farSighted().replace(tag, IGNORE + tag));

        ValidationReport report = mod.check();

        assertThat(Mod.found(report, SIGHT)).hasSize(1);
        assertThat(Mod.found(report, UNUSED)).containsExactly("warning " + GUARD);
        assertThat(report.findings())
                .anyMatch(finding -> finding.help().startsWith("Move the comment above the element"));
        assertThat(Mod.found(mod.check(List.of(), List.of(SIGHT)), UNUSED)).isEmpty();
    }

    @Test
    void aCommentEndsWithItsElement() {
        mod.write(
                GUARD,
                "<VisionConstants>" + IGNORE
                        + "<CentralDistance>5</CentralDistance><PeripheralDistance>9</PeripheralDistance></VisionConstants>");

        assertThat(mod.found(SIGHT)).hasSize(1);
        assertThat(mod.found(UNUSED)).hasSize(1);
    }

    @Test
    void aCommentSilencesOnlyTheRulesThatItNames() {
        mod.write(GUARD, Mod.farSighted().replace("<ONCC ", "<!-- aiprof: ignore cannot-see, cannot-turn --><ONCC "));

        assertThat(mod.found(SIGHT)).hasSize(1);
        assertThat(mod.found(UNUSED, TestData.GAME_XML)).hasSize(2);
    }

    @Test
    void aCommentIsNotJudgedWithoutTheDataThatItsRuleNeeds() {
        Path patch = TestData.MODS.resolve("21900WideEyes/patches/common/level0_Final/ONCCdock_guard.oni-patch");
        mod.write(
                "patches/common/level0_Final/" + patch.getFileName(),
                TestData.read(patch) + "<!-- aiprof: ignore-file " + SIGHT + " -->");
        mod.write("ONWCgun.xml", Mod.sample("ONWCdk_pistol.xml") + "<!-- aiprof: ignore-file prediction-speed -->");

        assertThat(mod.found(UNUSED)).isEmpty();
        assertThat(mod.found(UNUSED, TestData.GAME_XML)).containsExactly("warning ONWCgun.xml");
    }

    @Test
    void aCommentIsNotJudgedOverAValueThatCannotBeRead() {
        mod.write(
                GUARD, Mod.with(Mod.sample(GUARD), "PeripheralDistance", "far").replace("<ONCC ", IGNORE + "<ONCC "));

        assertThat(mod.found(UNUSED)).isEmpty();
    }

    @Test
    void aCommentCanSilenceItsOwnFileOnly() {
        mod.write(GUARD, Mod.farSighted() + "<!--aiprof:ignore-file " + SIGHT + "-->");
        mod.write("ONCCother.xml", Mod.farSighted());

        assertThat(mod.found(SIGHT)).containsExactly("error ONCCother.xml");
    }

    @ParameterizedTest
    @CsvSource({
        "aiprof: ignore,1",
        "aiprof-disable peripheral-beyond-central,1",
        "aiprof: ingore peripheral-beyond-central,1",
        "aiprof: ignore no-such-rule peripheral-beyond-central,1",
        "aiprof finds this,0",
        "not aiprof: ignore peripheral-beyond-central,0"
    })
    void aCommentThatCannotBeUnderstoodSilencesNothing(String comment, int complaints) {
        mod.write(GUARD, Mod.farSighted().replace("<ONCC ", "<!-- " + comment + " --><ONCC "));

        ValidationReport report = mod.check();

        assertThat(Mod.found(report, "bad-suppression")).hasSize(complaints);
        assertThat(Mod.found(report, SIGHT)).hasSize(1);
    }

    @Test
    void theOfferedCommentKeepsTheIndentAndSilencesTheFinding() {
        String wrong = Mod.farSighted().substring(1);
        mod.write(GUARD, wrong);

        String silenced = silenced(SIGHT);
        mod.write(GUARD, silenced);

        assertThat(silenced)
                .isEqualTo(wrong.replaceFirst(
                        "(\\s+)<PeripheralDistance>", "$1<!-- aiprof: ignore " + SIGHT + " -->$1<PeripheralDistance>"));
        assertThat(mod.passes()).isTrue();
    }

    @Test
    void theOfferedCommentRepeatsNothingOfASharedLine() {
        String line =
                "<VisionConstants><CentralDistance>5</CentralDistance>%s<PeripheralDistance>9</PeripheralDistance></VisionConstants>";
        mod.write(GUARD, line.formatted(""));

        assertThat(silenced(SIGHT)).isEqualTo(line.formatted("<!-- aiprof: ignore " + SIGHT + " -->"));
    }

    @Test
    void aCommentInAScriptSilencesOneLine() {
        String script = "func void main(void) {\r\n\tfirst();\r\n%s\tfork second();\r\n\tthird();\r\n}\r\n";
        mod.write(SCRIPT, script.formatted(""));
        List<Finding> before = mod.check().findings();

        String silenced = applied(before.get(1));
        mod.write(SCRIPT, silenced);

        assertThat(silenced)
                .isEqualTo(
                        script.formatted("\t# aiprof: ignore " + before.get(1).rule() + "\r\n"));
        assertThat(mod.check().findings())
                .extracting(finding -> finding.origin().line())
                .containsExactly(2, 5);
    }

    @Test
    void noCommentIsOfferedForWhatCannotBeCompiled() {
        mod.write(GUARD, Mod.with(Mod.sample(GUARD), "Health", "much") + IGNORE.replace("ignore", "ingore"));
        mod.write(SCRIPT, "# aiprof: ingore this\nfunc void main(void) {\n  sleep(\n}\n");

        assertThat(mod.check().findings())
                .filteredOn(finding -> finding.severity() != Severity.NOTE)
                .allMatch(finding -> SuppressionComments.silencing(finding).isEmpty())
                .extracting(Finding::rule)
                .contains("bad-number", "script-syntax", "bad-suppression");
    }

    private String silenced(String rule) {
        return applied(mod.check(List.of(rule), List.of()).findings().get(0));
    }

    private static String applied(Finding finding) {
        Fix fix = SuppressionComments.silencing(finding).orElseThrow();
        return TextEdit.apply(fix.file().text(), fix.edits());
    }
}

package aiprof.validators.rules;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.profile.ProfileKind;
import aiprof.model.source.ReadProblemKind;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Severity;
import aiprof.validators.rule.Rule;
import aiprof.validators.rule.RuleExample;
import aiprof.validators.rule.RulePage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every rule has a page, whose bad example fires and whose good one is quiet. */
class RuleCatalogTest {
    static List<String> ids() {
        return RuleCatalog.ids();
    }

    @Test
    void idsAreUniquePhrases() {
        Stream<String> declared = Stream.concat(
                Stream.of(ReadProblemKind.values()).map(Finding::ruleOf),
                RuleRegistry.all().stream().map(Rule::id));
        assertThat(declared).doesNotHaveDuplicates().isSubsetOf(ids());
        assertThat(ids()).allMatch(id -> id.matches("[a-z]+(-[a-z0-9]+)+"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("ids")
    void pageIsWhole(String id) {
        RulePage page = RuleCatalog.page(id);
        assertThat(page.id()).isEqualTo(id);
        assertThat(page.summary()).endsWith(".").doesNotContain("\n");
        assertThat(page.explanation()).isNotBlank();
        assertThat(page.evidence()).containsPattern("^(run|wiki|engine|assumed)");
        assertThat(page.severities()).isSortedAccordingTo(Comparator.reverseOrder());
        page.fields()
                .forEach((kind, tails) -> assertThat(tails)
                        .allSatisfy(tail -> assertThat(
                                        ProfileKind.valueOf(kind).table().walk())
                                .as(tail)
                                .anyMatch(field -> ("/" + field.path()).endsWith("/" + tail))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("ids")
    void badExampleFires(String id, @TempDir Path folder) throws IOException {
        RulePage page = RuleCatalog.page(id);
        assertThat(Examples.findings(Examples.load(page.bad(), folder), id))
                .as(id)
                .anySatisfy(finding -> {
                    assertThat(finding.rule()).isEqualTo(id);
                    assertThat(finding.severity()).isIn(page.severities());
                });
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("ids")
    void goodExampleIsQuiet(String id, @TempDir Path folder) throws IOException {
        RulePage page = RuleCatalog.page(id);
        assertThat(page.good()).isNotEmpty();
        Map<String, RuleExample> files = new LinkedHashMap<>();
        Stream.concat(page.bad().stream(), page.good().stream()).forEach(file -> files.put(file.path(), file));
        files.keySet()
                .removeIf(path -> page.good().stream()
                        .anyMatch(file -> file.text().startsWith("<!-- renamed from " + path + " -->")));
        assertThat(Examples.findings(Examples.load(List.copyOf(files.values()), folder), id))
                .as(id)
                .noneMatch(finding -> finding.rule().equals(id) || finding.severity() != Severity.NOTE);
    }
}

package aiprof.validators.fix;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.source.AtomicFile;
import aiprof.model.testing.TestData;
import aiprof.model.workspace.WorkspaceLoader;
import aiprof.validators.policy.Baseline;
import aiprof.validators.policy.Project;
import aiprof.validators.policy.RuleSelection;
import aiprof.validators.runner.ProjectValidator;
import aiprof.validators.runner.ValidationSession;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class FixerTest {
    private static final Pattern VALUE_LINE =
            Pattern.compile("(?m)^ *<(\\w+)>[^<\\n]+</\\1>\\n(?= *<(?!\\1>)(\\w+)>[^<\\n]+</\\2>\\n)");

    /** A slip that a safe fix can always undo. */
    enum Slip {
        SWAPPED_LINES,
        LOWER_CASE_TAG,
        DECIMAL_COMMA;

        String at(int place, String xml) {
            List<MatchResult> lines = VALUE_LINE.matcher(xml).results().toList();
            MatchResult line = lines.get(place % lines.size());
            int nextEnd = xml.indexOf('\n', line.end()) + 1;
            String next = xml.substring(line.end(), nextEnd);
            String slipped =
                    switch (this) {
                        case SWAPPED_LINES -> next + line.group();
                        case LOWER_CASE_TAG ->
                            line.group()
                                            .replace(
                                                    line.group(1) + ">",
                                                    line.group(1).toLowerCase(Locale.ROOT) + ">")
                                    + next;
                        case DECIMAL_COMMA -> line.group().replaceFirst(">(-?\\d+)\\.(\\d{1,2})<", ">$1,$2<") + next;
                    };
            return xml.substring(0, line.start()) + slipped + xml.substring(nextEnd);
        }
    }

    @Property(seed = "5", tries = 40)
    void undoesAnyMixOfSlips(@ForAll("slips") List<UnaryOperator<String>> slips, @ForAll("samples") String name)
            throws IOException {
        String right = TestData.read(TestData.level0(name));
        String wrong = right;
        for (UnaryOperator<String> slip : slips) {
            wrong = slip.apply(wrong);
        }
        Path file = Files.writeString(Files.createTempFile("slips", ".xml"), wrong);
        try {
            ProjectValidator validator =
                    new ProjectValidator(new RuleSelection(Project.NONE, List.of(), List.of()), false);
            new Fixer(
                            new ValidationSession(
                                    new WorkspaceLoader(List.of(file), List.of(), path -> false),
                                    validator,
                                    Baseline.EMPTY),
                            false)
                    .run()
                    .forEach(rewrite -> AtomicFile.replace(file, rewrite.original(), rewrite.text()));

            assertThat(TestData.read(file).lines())
                    .containsExactlyElementsOf(right.lines().toList());
        } finally {
            Files.delete(file);
        }
    }

    @Provide
    Arbitrary<List<UnaryOperator<String>>> slips() {
        return Combinators.combine(
                        Arbitraries.of(Slip.class), Arbitraries.integers().between(0, 60))
                .<UnaryOperator<String>>as((slip, place) -> xml -> slip.at(place, xml))
                .list()
                .ofMinSize(1)
                .ofMaxSize(8);
    }

    @Provide
    Arbitrary<String> samples() {
        return Arbitraries.of(
                "ONCCdock_guard.xml", "ONWCdk_pistol.xml", "BINACJBOCombat.xml", "BINACJBOMelee Profile.xml");
    }
}

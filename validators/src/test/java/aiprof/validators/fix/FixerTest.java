package aiprof.validators.fix;

import static aiprof.validators.testing.Mod.GUARD;
import static aiprof.validators.testing.Mod.SIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.source.AtomicFile;
import aiprof.model.testing.TestData;
import aiprof.model.workspace.WorkspaceLoader;
import aiprof.validators.finding.Severity;
import aiprof.validators.policy.Baseline;
import aiprof.validators.policy.Project;
import aiprof.validators.policy.RuleSelection;
import aiprof.validators.runner.ProjectValidator;
import aiprof.validators.runner.ValidationSession;
import aiprof.validators.testing.Mod;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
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
import net.jqwik.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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

    @Tag("property")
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

    @Test
    void mendsWhatAnEarlierFixUncoversEvenIfErrorsRemain(@TempDir Path folder) {
        Mod mod = new Mod(folder);
        String unfixable = Mod.with(Mod.with(Mod.sample(GUARD).substring(1), "MaxHeight", "tall"), "SizeMax", "big");
        mod.write(GUARD, unfixable.replace("0.55<", "0,55<").replace("</Health>", "</Health"));

        assertThat(new Fixer(mod.session(), false).run())
                .extracting(FileRewrite::text)
                .containsExactly(unfixable);
    }

    @Test
    void mendsEveryFileAndCountsTheFixesButWritesNothing(@TempDir Path folder) {
        Mod mod = new Mod(folder);
        String right = Mod.sample(GUARD);
        String wrong = right.replace("0.55<", "0,55<").replace("</Health>", "</Helth>");
        List<Path> files = List.of(mod.write("ONCCa.xml", wrong), mod.write("ONCCb.xml", wrong));
        ValidationSession session = mod.session();
        Fixer fixer = new Fixer(session, false);

        assertThat(fixer.run()).hasSize(2).allSatisfy(rewrite -> {
            assertThat(rewrite.text()).isEqualTo(right.substring(1));
            assertThat(rewrite.original().text()).isEqualTo(wrong.substring(1));
            assertThat(rewrite.fixes()).isEqualTo(2);
        });
        assertThat(fixer.undecodable()).isEmpty();
        assertThat(session.check().count(Severity.ERROR)).isZero();
        assertThat(files).map(TestData::read).containsOnly(wrong);
    }

    @Test
    void changesHowACharacterFightsOnlyOnRequest(@TempDir Path folder) {
        Mod mod = new Mod(folder);
        mod.write(GUARD, Mod.farSighted());

        assertThat(new Fixer(mod.session(), false).run()).isEmpty();
        assertThat(new Fixer(mod.session(), true).run())
                .singleElement()
                .matches(rewrite -> rewrite.text().contains("<PeripheralDistance>300<"));
    }

    /** As a cosine, 5 degrees is narrower than the central range, which these settings make an error. */
    @Test
    void dropsAFixThatWouldBringAnErrorAndKeepsTheOthers(@TempDir Path folder) {
        Mod mod = new Mod(folder);
        mod.configure("rules = { angle-in-degrees = 'note', " + SIGHT + " = 'note', vision-angle-order = 'error' }");
        String harmful = Mod.with(Mod.sample(GUARD), "PeripheralRange", 5);
        mod.write("ONCCa.xml", harmful);
        Path harmless = mod.write("ONCCb.xml", Mod.farSighted());
        mod.write("ONCCc.xml", harmful);
        ValidationSession session = mod.session();

        assertThat(new Fixer(session, true).run())
                .extracting(FileRewrite::location)
                .containsExactly(harmless);
        assertThat(session.check().count(Severity.ERROR)).isZero();
    }

    @Test
    void leavesAFileWithUndecodableBytesAlone(@TempDir Path folder) throws IOException {
        String text = Mod.sample(GUARD).substring(1).replace("0.55<", "0,55<") + "<!-- Wächter -->";
        Path file = Files.writeString(folder.resolve(GUARD), text, StandardCharsets.ISO_8859_1);
        Fixer fixer = new Fixer(new Mod(folder).session(), false);

        assertThat(fixer.run()).isEmpty();
        assertThat(fixer.undecodable()).containsExactly(file);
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

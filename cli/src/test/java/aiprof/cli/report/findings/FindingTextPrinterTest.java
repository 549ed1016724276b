package aiprof.cli.report.findings;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.report.AnsiColours;
import aiprof.cli.report.TerminalTextWrapper;
import aiprof.model.source.Fix;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import aiprof.model.source.TextEdit;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Severity;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class FindingTextPrinterTest {
    private static final AnsiColours PLAIN = new AnsiColours(false);

    @Test
    void underlinesTheValueAndShowsTheOtherEnd() {
        SourceFile file = SourceFile.ofText("a.xml", "<A>\r\n\t<鬼>\t1</鬼><B>\r\n  22\r\n</B>\r\n\r\n<C>3</C>");
        ReadProblem problem = ReadProblem.of(ReadProblemKind.BAD_NUMBER, at(file, "\r\n  22\r\n"), "Wrong.", "Mend it.")
                .alsoAt(at(file, "1"), "first")
                .alsoAt(at(file, "3"), "last");

        assertThat(FindingTextPrinter.of(Finding.of(problem, "A"), PLAIN)).isEqualTo("""
                error[bad-number]: Wrong.
                 --> a.xml:3:3
                  |
                2 | <鬼>    1</鬼><B>
                  |         - first
                3 | 22
                  | ^^
                ...
                6 | <C>3</C>
                  |    - last
                  = help: Mend it.
                """);
    }

    @Test
    void saysWhichProfileAPatchSpoiltAndDoesNotRepeatTheFix() {
        SourceFile file = SourceFile.ofText("a.oni-patch", "-n '1,5'");
        Fix fix = new Fix("Write 1.5", true, file, List.of(TextEdit.replace(at(file, "1,5"), "1.5")));
        ReadProblem problem = ReadProblem.of(ReadProblemKind.BAD_NUMBER, at(file, "1,5"), "Wrong.", "Write 1.5.")
                .in("CMBT Guard", "Combat/ShortRange")
                .with(fix);

        assertThat(FindingTextPrinter.of(Finding.of(problem, "A"), PLAIN))
                .endsWith("  = in: CMBT Guard, Combat/ShortRange\n  = fix: Write 1.5\n");
    }

    @Test
    void namesThePlaceInABinaryFile() {
        Finding finding = new Finding(
                "a-rule",
                Severity.NOTE,
                false,
                SourceRange.startOf(SourceFile.withoutText("m.oni")),
                "Odd.",
                "",
                "BINACJBOCombat",
                "CMBT Guard",
                "Combat/ShortRange",
                "25",
                List.of(),
                null);

        assertThat(FindingTextPrinter.of(finding, PLAIN)).isEqualTo("""
                note[a-rule]: Odd.
                 --> m.oni
                  = resource: BINACJBOCombat
                  = profile: CMBT Guard
                  = field: Combat/ShortRange
                  = value: 25
                """);
    }

    @Property(seed = "7", tries = 300)
    void anyRangeFitsThePageAndStaysText(
            @ForAll("texts") String text,
            @ForAll @IntRange(max = 900) int from,
            @ForAll @IntRange(max = 900) int length) {
        int start = Math.min(from, text.length());
        SourceRange range =
                new SourceRange(SourceFile.ofText("a.xml", text), start, Math.min(start + length, text.length()));
        ReadProblem problem = ReadProblem.of(ReadProblemKind.BAD_TEXT, range, "word ".repeat(50), "more ".repeat(50))
                .alsoAt(range, "label ".repeat(20));

        assertThat(FindingTextPrinter.of(Finding.of(problem, "A"), PLAIN).split("\n", -1))
                .allMatch(line -> TerminalTextWrapper.width(line) <= TerminalTextWrapper.PAGE
                        && line.chars().noneMatch(Character::isISOControl))
                .anyMatch(line -> line.contains("^"));
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of("<Weight>12</Weight>".repeat(4), "\t", "  ", "鬼鬼鬼鬼", "🥋", "e\u0301", "\u001B[2J", "\r\n")
                .list()
                .ofMinSize(1)
                .ofMaxSize(60)
                .map(parts -> String.join("", parts));
    }

    private static SourceRange at(SourceFile file, String text) {
        return new SourceRange(file, file.text().indexOf(text), file.text().indexOf(text) + text.length());
    }
}

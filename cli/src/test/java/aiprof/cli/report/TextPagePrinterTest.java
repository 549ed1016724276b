package aiprof.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class TextPagePrinterTest {
    @Property(seed = "1")
    void aWideTableFitsThePageAndLosesNothing(
            @ForAll @Chars({'a', ' ', '-'}) @StringLength(max = 200) String name,
            @ForAll @Chars({'b', ' ', '/'}) @StringLength(max = 200) String reason) {
        ReportTable table = new ReportTable().words("N").figures("W").words("R");
        table.row(name, "40", reason);

        String text = print(new ReportPage().table(table));

        assertThat(text.lines()).allMatch(line -> line.length() <= TerminalTextWrapper.PAGE);
        assertThat(text.replaceAll("[^a-]", "")).isEqualTo(name.replace(" ", ""));
        assertThat(text.replaceAll("[^b/]", "")).isEqualTo(reason.replace(" ", ""));
    }

    @Test
    void noLineOfACellOrAParagraphStartsAWorkflowCommand() {
        String name = "::error::one " + "x".repeat(70) + " ::error::two " + "y".repeat(70);
        ReportTable table = new ReportTable().words("Name").figures("Weight");
        table.row(name, "40");

        assertThat(print(new ReportPage().say(name).table(table)).lines())
                .anyMatch(line -> line.contains("error::two"))
                .noneMatch(line -> line.strip().startsWith("::"));
    }

    @Test
    void aFightersNameBreaksAfterAComma() {
        ReportTable table = new ReportTable().words("Enemy").figures("Cost");
        table.row("guard_unarmed,count=2", "9".repeat(80));

        assertThat(print(new ReportPage().table(table))).contains("guard_unarmed, ", " count=2");
    }

    @Test
    void detailsArePrintedOnlyOnRequest() {
        ReportPage page = new ReportPage().say("Two values.").details("Each", List.of("one", "two"));

        assertThat(print(page).lines()).containsExactly("Two values.");
        assertThat(print(page.unfolded()).lines()).containsExactly("Two values.", "- one", "- two");
    }

    private static String print(ReportPage page) {
        StringWriter text = new StringWriter();
        TextPagePrinter.print(new PrintWriter(text), page, new AnsiColours(false));
        return text.toString();
    }
}

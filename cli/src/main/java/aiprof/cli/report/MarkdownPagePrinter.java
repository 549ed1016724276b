package aiprof.cli.report;

import java.io.PrintWriter;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A page as GitHub's Markdown. */
public final class MarkdownPagePrinter {
    /** Matches markup, HTML, and text that GitHub would turn into a link, a mention or an emoji. */
    private static final Pattern ACTIVE = Pattern.compile(
            "[\\\\`*\\[\\]<>|~&#@$!]|(?<![\\p{Alnum}])_|_(?![\\p{Alnum}])|:(?=[/\\p{Alpha}])|(?<=www)\\.|^[-+=]|(?<=^\\d{1,9})[.)](?= )");

    private MarkdownPagePrinter() {}

    public static void print(PrintWriter out, ReportPage page) {
        out.print(page.blocks().stream().map(MarkdownPagePrinter::of).collect(Collectors.joining("\n\n", "", "\n")));
    }

    /** Escapes user text so that Markdown shows it literally. */
    public static String escape(String text) {
        return ACTIVE.matcher(ControlCharacterEscaper.of(text)).replaceAll("\\\\$0");
    }

    private static String of(ReportPage.Block block) {
        if (block instanceof ReportPage.Heading heading) {
            return (heading.main() ? "## " : "### ") + escape(heading.text());
        }
        if (block instanceof ReportPage.Paragraph paragraph) {
            return paragraph.tone() == ReportPage.Tone.STRONG || paragraph.tone() == ReportPage.Tone.FAILED
                    ? "**" + escape(paragraph.text()) + "**"
                    : escape(paragraph.text());
        }
        if (block instanceof ReportPage.Code code) {
            return code.lines().stream().map(line -> "    " + line).collect(Collectors.joining("\n"));
        }
        if (block instanceof ReportPage.Bullets bullets) {
            return list(bullets.items());
        }
        if (block instanceof ReportPage.Details details) {
            return "<details><summary>" + escape(details.summary()) + "</summary>\n\n" + list(details.items())
                    + "\n\n</details>";
        }
        ReportTable table = ((ReportPage.Grid) block).table();
        String rule = IntStream.range(0, table.headings().size())
                .mapToObj(column -> table.isNumeric(column) ? "---:" : "---")
                .collect(Collectors.joining("|", "|", "|"));
        return row(table.headings()) + "\n" + rule + "\n"
                + table.rows().stream().map(MarkdownPagePrinter::row).collect(Collectors.joining("\n"));
    }

    private static String list(List<String> items) {
        return items.stream().map(item -> "- " + escape(item)).collect(Collectors.joining("\n"));
    }

    private static String row(List<String> cells) {
        return cells.stream().map(MarkdownPagePrinter::escape).collect(Collectors.joining(" | ", "| ", " |"));
    }
}

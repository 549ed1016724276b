package aiprof.cli.report.findings;

import aiprof.cli.report.AnsiColours;
import aiprof.cli.report.ControlCharacterEscaper;
import aiprof.cli.report.TerminalTextWrapper;
import aiprof.model.source.Fix;
import aiprof.model.source.RelatedLocation;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.input.FileType;
import aiprof.validators.finding.Finding;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One finding as a terminal shows it: the message, the source lines with their values underlined, and the help. */
public final class FindingTextPrinter {
    private static final int HANGING_INDENT = 2;

    private final Finding finding;
    private final AnsiColours colours;
    private final String margin;
    private final StringBuilder text = new StringBuilder();

    private record Mark(SourceRange origin, String label, boolean primary) {}

    private FindingTextPrinter(Finding finding, AnsiColours colours) {
        this.finding = finding;
        this.colours = colours;
        int lastLine =
                marks().stream().mapToInt(mark -> mark.origin().line()).max().orElse(1);
        this.margin = " ".repeat(Integer.toString(lastLine).length() + 1);
    }

    /** Formats a finding as several lines, each ending in a line break. */
    public static String of(Finding finding, AnsiColours colours) {
        return new FindingTextPrinter(finding, colours).render();
    }

    /** Prints findings, with an empty line after each. */
    public static void print(PrintWriter out, List<Finding> findings, AnsiColours colours) {
        for (Finding finding : findings) {
            out.print(of(finding, colours) + "\n");
        }
    }

    /** {@code path:line:column}, which terminals and editors can follow; just the path in a binary file. */
    static String position(SourceRange range) {
        return range.hasLine() ? range + ":" + range.column() : range.toString();
    }

    private String render() {
        String heading = finding.severity().label() + "[" + finding.rule() + "]";
        List<String> lines = TerminalTextWrapper.wrap(
                ControlCharacterEscaper.of(finding.message()), heading.length() + 2, HANGING_INDENT);
        text.append(coloured(heading)).append(": ");
        text.append(colours.bold(String.join("\n" + " ".repeat(HANGING_INDENT), lines)))
                .append('\n');
        Map<String, List<Mark>> byFile = new LinkedHashMap<>();
        for (Mark mark : marks()) {
            byFile.computeIfAbsent(mark.origin().file().path(), path -> new ArrayList<>())
                    .add(mark);
        }
        byFile.values().forEach(this::place);
        if (FileType.of(finding.origin().file().path()) == FileType.PATCH
                && !finding.field().isEmpty()) {
            footnote(
                    "in",
                    (finding.profile().isEmpty() ? finding.resource() : finding.profile()) + ", " + finding.field());
        }
        Fix fix = finding.fix();
        if (fix == null || !finding.help().equals(fix.title() + ".")) {
            footnote("help", finding.help());
        }
        if (fix != null) {
            footnote(fix.safe() ? "fix" : "unsafe fix", fix.title());
        }
        return text.toString();
    }

    private List<Mark> marks() {
        List<Mark> marks = new ArrayList<>();
        marks.add(new Mark(SourceExcerpt.trimmed(finding.origin()), "", true));
        for (RelatedLocation location : finding.related()) {
            marks.add(new Mark(
                    SourceExcerpt.trimmed(location.origin()), ControlCharacterEscaper.of(location.text()), false));
        }
        return marks;
    }

    private void place(List<Mark> marks) {
        Mark first = marks.get(0);
        text.append(margin.substring(1)).append(colours.blue(first.primary() ? "--> " : "::: "));
        text.append(ControlCharacterEscaper.of(position(first.origin()))).append('\n');
        if (first.origin().file().text().isEmpty()) {
            marks.forEach(this::describe);
            return;
        }
        gutter("", "");
        SourceExcerpt shown = null;
        int previous = 0;
        for (Mark mark : marks.stream()
                .sorted(Comparator.comparingInt(each -> each.origin().start()))
                .toList()) {
            int line = mark.origin().line();
            SourceExcerpt excerpt = SourceExcerpt.of(mark.origin(), TerminalTextWrapper.PAGE - margin.length() - 2);
            if (previous > 0 && line > previous + 1) {
                text.append(colours.blue("...")).append('\n');
            }
            if (shown == null || line != previous || !shown.text().equals(excerpt.text())) {
                gutter(Integer.toString(line), excerpt.text());
            }
            underline(mark, excerpt);
            shown = excerpt;
            previous = line;
        }
    }

    /** Without a source line, gives the location as resource, profile, field and value. */
    private void describe(Mark mark) {
        if (!mark.primary()) {
            footnote("note", mark.label());
        } else if (!finding.field().isEmpty() || !finding.profile().isEmpty()) {
            footnote("resource", finding.resource());
            footnote("profile", finding.profile());
            footnote("field", finding.field());
            footnote("value", finding.value());
        }
    }

    private void underline(Mark mark, SourceExcerpt excerpt) {
        String indent = " ".repeat(excerpt.before());
        if (mark.primary()) {
            gutter("", indent + coloured("^".repeat(excerpt.marked())));
            return;
        }
        String dashes = "-".repeat(excerpt.marked());
        int start = margin.length() + 2;
        if (start + indent.length() + dashes.length() + 1 + TerminalTextWrapper.width(mark.label())
                <= TerminalTextWrapper.PAGE) {
            gutter("", indent + colours.blue((dashes + " " + mark.label()).strip()));
        } else {
            gutter("", indent + colours.blue(dashes));
            TerminalTextWrapper.wrap(mark.label(), start, start).forEach(line -> gutter("", colours.blue(line)));
        }
    }

    private void gutter(String number, String content) {
        text.append(margin.substring(number.length() + 1)).append(colours.blue(number + " |"));
        text.append(content.isEmpty() ? "" : " " + content).append('\n');
    }

    private void footnote(String name, String content) {
        if (!content.isEmpty()) {
            int indent = margin.length() + ("= " + name + ": ").length();
            text.append(margin)
                    .append(colours.blue("= "))
                    .append(colours.bold(name))
                    .append(": ");
            text.append(String.join(
                            "\n" + " ".repeat(indent),
                            TerminalTextWrapper.wrap(ControlCharacterEscaper.of(content), indent, indent)))
                    .append('\n');
        }
    }

    private String coloured(String content) {
        return switch (finding.severity()) {
            case ERROR -> colours.red(content);
            case WARNING -> colours.yellow(content);
            case NOTE -> colours.cyan(content);
        };
    }
}

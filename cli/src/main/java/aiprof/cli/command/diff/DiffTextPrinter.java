package aiprof.cli.command.diff;

import aiprof.cli.report.AnsiColours;
import aiprof.cli.report.ControlCharacterEscaper;
import aiprof.cli.report.ReportPage;
import aiprof.cli.report.Terminal;
import aiprof.cli.report.TextPagePrinter;
import aiprof.model.authoring.diff.ModDiff;
import aiprof.model.authoring.diff.ResourceDiff;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The differences for a terminal. Where there are none, standard output stays empty. */
final class DiffTextPrinter {
    private DiffTextPrinter() {}

    static void print(Terminal terminal, ModDiff diff, Optional<BalanceReport> balance) {
        AnsiColours colours = terminal.ansiColours();
        for (ResourceDiff resource : diff.resources()) {
            List<DisplayedDifference> lines = DisplayedDifference.of(resource);
            String title = DisplayedDifference.title(resource);
            terminal.out()
                    .println(
                            resource.isEdit()
                                    ? colours.bold(ControlCharacterEscaper.of(title))
                                    : marked(lines.get(0), title, colours));
            if (resource.isEdit()) {
                print(terminal.out(), lines, colours);
            }
        }
        balance.ifPresent(report -> {
            terminal.out().print(diff.resources().isEmpty() ? "" : "\n");
            TextPagePrinter.print(terminal.out(), report.addTo(new ReportPage()), colours);
        });
        terminal.out().flush();
        DisplayedDifference.notCompared(diff)
                .forEach(text -> terminal.err()
                        .println(colours.yellow("not compared") + ": " + ControlCharacterEscaper.of(text)));
        terminal.err().println(DisplayedDifference.summary(diff));
    }

    private static void print(PrintWriter out, List<DisplayedDifference> lines, AnsiColours colours) {
        String heading = "";
        for (DisplayedDifference line : lines) {
            boolean inProfile = !line.profile().isEmpty() && !line.field().isEmpty();
            if (inProfile && !line.profile().equals(heading)) {
                out.println("  " + ControlCharacterEscaper.of(line.profile()));
            }
            heading = inProfile ? line.profile() : "";
            out.println((inProfile ? "    " : "  ")
                    + marked(line, line.field().isEmpty() ? line.profile() : line.field(), colours));
        }
    }

    private static String marked(DisplayedDifference line, String subject, AnsiColours colours) {
        String values = Stream.of(line.shownBefore(), line.shownAfter())
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining(" -> "));
        String text = ControlCharacterEscaper.of(subject + (values.isEmpty() ? "" : ": " + values));
        return switch (line.type()) {
            case ADDED -> colours.green("+ " + text);
            case REMOVED -> colours.red("- " + text);
            case CHANGED -> colours.yellow("~") + " " + text;
        };
    }
}

package aiprof.cli.diff;

import aiprof.cli.common.Paint;
import aiprof.cli.common.PlainText;
import aiprof.cli.common.Terminal;
import aiprof.cli.page.Page;
import aiprof.cli.page.TextPage;
import aiprof.model.diff.ModDiff;
import aiprof.model.diff.ResourceDiff;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The differences for a terminal. Where there are none, standard output stays empty. */
final class DiffText {
    private DiffText() {}

    static void print(Terminal terminal, ModDiff diff, Optional<BalanceReport> balance) {
        Paint paint = terminal.paint();
        for (ResourceDiff resource : diff.resources()) {
            List<Line> lines = Line.of(resource);
            String title = Line.title(resource);
            terminal.out()
                    .println(resource.isEdit() ? paint.bold(PlainText.of(title)) : marked(lines.get(0), title, paint));
            if (resource.isEdit()) {
                print(terminal.out(), lines, paint);
            }
        }
        balance.ifPresent(report -> {
            terminal.out().print(diff.resources().isEmpty() ? "" : "\n");
            TextPage.print(terminal.out(), report.addTo(new Page()), paint);
        });
        terminal.out().flush();
        Line.notCompared(diff)
                .forEach(text -> terminal.err().println(paint.yellow("not compared") + ": " + PlainText.of(text)));
        terminal.err().println(Line.summary(diff));
    }

    private static void print(PrintWriter out, List<Line> lines, Paint paint) {
        String heading = "";
        for (Line line : lines) {
            boolean inProfile = !line.profile().isEmpty() && !line.field().isEmpty();
            if (inProfile && !line.profile().equals(heading)) {
                out.println("  " + PlainText.of(line.profile()));
            }
            heading = inProfile ? line.profile() : "";
            out.println((inProfile ? "    " : "  ")
                    + marked(line, line.field().isEmpty() ? line.profile() : line.field(), paint));
        }
    }

    private static String marked(Line line, String subject, Paint paint) {
        String values = Stream.of(line.shownBefore(), line.shownAfter())
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining(" -> "));
        String text = PlainText.of(subject + (values.isEmpty() ? "" : ": " + values));
        return switch (line.type()) {
            case ADDED -> paint.green("+ " + text);
            case REMOVED -> paint.red("- " + text);
            case CHANGED -> paint.yellow("~") + " " + text;
        };
    }
}

package aiprof.cli.command.validate;

import aiprof.cli.report.AnsiColours;
import aiprof.cli.report.ControlCharacterEscaper;
import aiprof.cli.report.Terminal;
import aiprof.model.source.SourceFile;
import aiprof.validators.fix.FileRewrite;
import com.github.difflib.UnifiedDiffUtils;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Prints a file's changes as a patch that {@code git apply} and {@code patch -p1} accept. */
final class UnifiedDiff {
    private static final int CONTEXT = 3;
    private static final Pattern AFTER_LINE_FEED = Pattern.compile("(?<=\n)");

    /** Matches all but tabs, line ends and the byte-order mark, which the patch needs unescaped. */
    private static final Pattern PRINTABLE_RUN = Pattern.compile("[^\\t\\r\\n\\uFEFF]+");

    private UnifiedDiff() {}

    static void print(Terminal terminal, FileRewrite rewrite) {
        SourceFile file = rewrite.original();
        List<String> before = lines(file, file.text());
        String path = file.path().replaceFirst("^/", "");
        String ending = path.contains(" ") ? "\t\n" : "\n";
        List<String> diff = UnifiedDiffUtils.generateUnifiedDiff(
                "", "", before, WindowedDiff.between(before, lines(file, rewrite.text())), CONTEXT);
        terminal.out()
                .print("--- a/" + ControlCharacterEscaper.of(path) + ending + "+++ b/"
                        + ControlCharacterEscaper.of(path) + ending);
        for (String line : diff.subList(2, diff.size())) {
            String shown = terminal.interactive()
                    ? PRINTABLE_RUN
                            .matcher(line)
                            .replaceAll(run -> Matcher.quoteReplacement(ControlCharacterEscaper.of(run.group())))
                    : line;
            terminal.out().print(coloured(shown.replaceFirst("\n\\z", ""), terminal.ansiColours()) + "\n");
            if (!line.startsWith("@@") && !line.endsWith("\n")) {
                terminal.out().print("\\ No newline at end of file\n");
            }
        }
    }

    /** Splits text into lines that keep their line ends; the first also keeps the file's byte-order mark. */
    private static List<String> lines(SourceFile file, String text) {
        return AFTER_LINE_FEED
                .splitAsStream(new String(file.encode(text), file.charset()))
                .toList();
    }

    private static String coloured(String line, AnsiColours colours) {
        return switch (line.charAt(0)) {
            case '+' -> colours.green(line);
            case '-' -> colours.red(line);
            case '@' -> colours.cyan(line);
            default -> line;
        };
    }
}

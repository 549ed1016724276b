package aiprof.cli.report.findings;

import aiprof.cli.report.AnsiColours;
import aiprof.cli.report.ControlCharacterEscaper;
import aiprof.cli.report.TerminalTextWrapper;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.Fix;
import aiprof.model.source.NotCheckedItem;
import aiprof.model.source.SourceRange;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.FindingHiddenReason;
import aiprof.validators.finding.Severity;
import aiprof.validators.finding.ValidationReport;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A whole report for a terminal: the findings, what was not checked, and a one-line summary. */
public final class TextFindingsReport {
    private static final int MOST_REASONS = 5;

    private TextFindingsReport() {}

    public static void print(PrintWriter out, ValidationReport report, AnsiColours colours) {
        print(out, report, colours, false);
    }

    /** With {@code everyReason}, the list of what was not checked is not cut short. */
    public static void print(PrintWriter out, ValidationReport report, AnsiColours colours, boolean everyReason) {
        FindingTextPrinter.print(out, report.findings(), colours);
        printNotChecked(out, report.notChecked(), colours, everyReason ? Integer.MAX_VALUE : MOST_REASONS);
        String fixes = fixes(report);
        if (!fixes.isEmpty()) {
            out.print(fixes + "\n");
        }
        String summary = summary(report);
        out.print((report.hasAtLeast(Severity.WARNING) ? colours.bold(summary) : colours.green(summary)) + "\n");
    }

    /**
     * The summary line, such as "Checked 9 files: 1 error, 0 warnings, 2 notes (3 inherited, 4 other files passed
     * over)."
     */
    public static String summary(ValidationReport report) {
        List<String> asides = new ArrayList<>();
        aside(asides, report.count(FindingHiddenReason.SUPPRESSED), "suppressed");
        aside(asides, report.count(FindingHiddenReason.BASELINE), "in the baseline");
        aside(asides, report.count(FindingHiddenReason.INHERITED), "inherited");
        aside(asides, report.notChecked().size(), "not checked");
        if (report.passedOver() > 0) {
            asides.add(EnglishWords.count(report.passedOver(), "other file") + " passed over");
        }
        return "Checked " + EnglishWords.count(report.files(), "file") + ": "
                + EnglishWords.count(report.count(Severity.ERROR), "error") + ", "
                + EnglishWords.count(report.count(Severity.WARNING), "warning") + ", "
                + EnglishWords.count(report.count(Severity.NOTE), "note")
                + (asides.isEmpty() ? "." : " (" + String.join(", ", asides) + ").");
    }

    private static void aside(List<String> asides, int count, String what) {
        if (count > 0) {
            asides.add(count + " " + what);
        }
    }

    private static String fixes(ValidationReport report) {
        List<Fix> fixes = report.findings().stream()
                .map(Finding::fix)
                .filter(Objects::nonNull)
                .toList();
        long safe = fixes.stream().filter(Fix::safe).count();
        long unsafe = fixes.size() - safe;
        if (safe > 0) {
            return safe + " fixable with --fix" + (unsafe > 0 ? ", and " + unsafe + " more with --unsafe-fixes." : ".");
        }
        return unsafe > 0 ? unsafe + " fixable with --fix --unsafe-fixes." : "";
    }

    private static void printNotChecked(PrintWriter out, List<NotCheckedItem> entries, AnsiColours colours, int most) {
        if (entries.isEmpty()) {
            return;
        }
        Map<String, List<SourceRange>> byReason = new LinkedHashMap<>();
        for (NotCheckedItem entry : entries) {
            byReason.computeIfAbsent(entry.reason(), reason -> new ArrayList<>())
                    .add(entry.origin());
        }
        out.print(colours.bold("Not checked:") + "\n");
        byReason.entrySet().stream().limit(most).forEach(group -> {
            int others = group.getValue().size() - 1;
            String place =
                    group.getValue().get(0) + (others > 0 ? " and " + EnglishWords.count(others, "other place") : "");
            out.print("  "
                    + String.join(
                            "\n    ",
                            TerminalTextWrapper.wrap(ControlCharacterEscaper.of(place + ": " + group.getKey()), 2, 4))
                    + "\n");
        });
        if (byReason.size() > most) {
            out.print("  ... and " + (byReason.size() - most) + " more, which validate --require-checked lists.\n");
        }
        out.print('\n');
    }
}

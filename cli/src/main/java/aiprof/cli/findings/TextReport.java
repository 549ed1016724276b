package aiprof.cli.findings;

import aiprof.cli.common.Columns;
import aiprof.cli.common.Paint;
import aiprof.cli.common.PlainText;
import aiprof.model.source.Fix;
import aiprof.model.source.NotChecked;
import aiprof.model.source.Origin;
import aiprof.model.source.Words;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Hidden;
import aiprof.validators.finding.Report;
import aiprof.validators.finding.Severity;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A whole report for a terminal: the findings, what was not checked, and a one-line summary. */
public final class TextReport {
    private static final int MOST_REASONS = 5;

    private TextReport() {}

    public static void print(PrintWriter out, Report report, Paint paint) {
        print(out, report, paint, false);
    }

    /** With {@code everyReason}, the list of what was not checked is not cut short. */
    public static void print(PrintWriter out, Report report, Paint paint, boolean everyReason) {
        FindingText.print(out, report.findings(), paint);
        printNotChecked(out, report.notChecked(), paint, everyReason ? Integer.MAX_VALUE : MOST_REASONS);
        String fixes = fixes(report);
        if (!fixes.isEmpty()) {
            out.print(fixes + "\n");
        }
        String summary = summary(report);
        out.print((report.hasAtLeast(Severity.WARNING) ? paint.bold(summary) : paint.green(summary)) + "\n");
    }

    /**
     * The summary line, such as "Checked 9 files: 1 error, 0 warnings, 2 notes (3 inherited, 4 other files passed
     * over)."
     */
    public static String summary(Report report) {
        List<String> asides = new ArrayList<>();
        aside(asides, report.count(Hidden.SUPPRESSED), "suppressed");
        aside(asides, report.count(Hidden.BASELINE), "in the baseline");
        aside(asides, report.count(Hidden.INHERITED), "inherited");
        aside(asides, report.notChecked().size(), "not checked");
        if (report.passedOver() > 0) {
            asides.add(Words.count(report.passedOver(), "other file") + " passed over");
        }
        return "Checked " + Words.count(report.files(), "file") + ": "
                + Words.count(report.count(Severity.ERROR), "error") + ", "
                + Words.count(report.count(Severity.WARNING), "warning") + ", "
                + Words.count(report.count(Severity.NOTE), "note")
                + (asides.isEmpty() ? "." : " (" + String.join(", ", asides) + ").");
    }

    private static void aside(List<String> asides, int count, String what) {
        if (count > 0) {
            asides.add(count + " " + what);
        }
    }

    private static String fixes(Report report) {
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

    private static void printNotChecked(PrintWriter out, List<NotChecked> entries, Paint paint, int most) {
        if (entries.isEmpty()) {
            return;
        }
        Map<String, List<Origin>> byReason = new LinkedHashMap<>();
        for (NotChecked entry : entries) {
            byReason.computeIfAbsent(entry.reason(), reason -> new ArrayList<>())
                    .add(entry.origin());
        }
        out.print(paint.bold("Not checked:") + "\n");
        byReason.entrySet().stream().limit(most).forEach(group -> {
            int others = group.getValue().size() - 1;
            String place = group.getValue().get(0) + (others > 0 ? " and " + Words.count(others, "other place") : "");
            out.print("  " + String.join("\n    ", Columns.wrap(PlainText.of(place + ": " + group.getKey()), 2, 4))
                    + "\n");
        });
        if (byReason.size() > most) {
            out.print("  ... and " + (byReason.size() - most) + " more, which validate --require-checked lists.\n");
        }
        out.print('\n');
    }
}

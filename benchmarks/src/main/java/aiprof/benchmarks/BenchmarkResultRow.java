package aiprof.benchmarks;

import java.util.Locale;

/** One line of the table. */
record BenchmarkResultRow(String job, String measured, String target, String verdict) {
    static final String HEADER = "| Name | Job | Measured | Target | Met |\n|---|---|---|---|---|";

    static BenchmarkResultRow judged(String job, String measured, String target, boolean met) {
        return new BenchmarkResultRow(job, measured, target, met ? "yes" : "**no**");
    }

    /** A time that must stay within a multiple of another. */
    static BenchmarkResultRow ratio(
            String job, double seconds, String yardstick, double yardstickSeconds, double most) {
        double ratio = seconds / yardstickSeconds;
        return judged(
                job,
                String.format(
                        Locale.ROOT, "%s: %.1f × %s (%s)", time(seconds), ratio, yardstick, time(yardstickSeconds)),
                String.format(Locale.ROOT, "%.1f ×", most),
                ratio <= most);
    }

    static BenchmarkResultRow within(String job, double seconds, double most) {
        return judged(job, time(seconds), time(most), seconds <= most);
    }

    static String time(double seconds) {
        return seconds < 1
                ? String.format(Locale.ROOT, "%.0f ms", seconds * 1000)
                : String.format(Locale.ROOT, "%.1f s", seconds);
    }

    String markdown(String name) {
        return "| " + String.join(" | ", name, job, measured, target, verdict) + " |";
    }
}

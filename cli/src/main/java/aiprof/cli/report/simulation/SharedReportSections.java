package aiprof.cli.report.simulation;

import aiprof.cli.report.RecordJsonWriter;
import aiprof.cli.report.ReportPage;
import aiprof.cli.report.ReportTable;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.NumberText;
import aiprof.simulator.run.result.Advice;
import aiprof.simulator.run.result.AimStatistics;
import aiprof.simulator.run.result.FighterPartNames;
import aiprof.simulator.run.stats.DistributionSummary;
import aiprof.simulator.run.stats.Estimate;
import aiprof.simulator.world.Difficulty;
import aiprof.simulator.world.assumption.AssumedValue;
import aiprof.simulator.world.senses.StartingAwareness;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sections that several simulation reports share. */
public final class SharedReportSections {
    private static final Map<String, String> SHORT_UNITS =
            Map.of("frames", " f", "units", " u", "units/s", " u/s", "%", "%");

    private SharedReportSections() {}

    /** Formats a rate's confidence interval in percent, rounded outwards so that it never looks narrower. */
    public static String interval(Estimate rate) {
        return NumberText.fixed(Math.floor(rate.low() * 1000) / 10, 1) + "-"
                + NumberText.fixed(Math.ceil(rate.high() * 1000) / 10, 1) + "%";
    }

    /** A difference of two rates, in percentage points. */
    public static String points(double difference) {
        return difference == 0 ? "0" : NumberText.signed(difference * 100, 1);
    }

    public static String pointsInterval(Estimate difference) {
        return points(Math.floor(difference.low() * 1000) / 1000) + " to "
                + points(Math.ceil(difference.high() * 1000) / 1000);
    }

    public static String conditions(String arena, Difficulty difficulty, StartingAwareness start, long seed) {
        String awareness =
                switch (start) {
                    case AWARE -> "";
                    case UNAWARE -> "both unaware, ";
                    case AMBUSH -> "A in ambush, ";
                };
        return "arena " + arena + ", " + awareness + EnglishWords.key(difficulty) + " difficulty, seed " + seed;
    }

    public static void interruption(ReportPage page, boolean interrupted) {
        if (interrupted) {
            page.say("Interrupted: this is what was known so far.", ReportPage.Tone.STRONG);
        }
    }

    /** Lists a fighter's profiles, such as "class dock_guard, weapon dk_pistol". */
    public static String profiles(FighterPartNames fighterPartNames) {
        return fighterPartNames.profiles().stream()
                .filter(member -> !member.kind().equals(ProfileKind.CHAR.name()))
                .map(member -> member.kind() + " " + member.name())
                .collect(Collectors.joining(", "));
    }

    public static ReportTable aimTable(String firstHeading) {
        return new ReportTable()
                .words(firstHeading)
                .figures("Shots", "Hits", "Hit rate", "Prediction error", "Median", "95th", "Lead");
    }

    public static List<String> aimRow(String label, AimStatistics aim) {
        DistributionSummary error = aim.predictionError();
        return aim.shots() == 0
                ? List.of(label, "0")
                : List.of(
                        label,
                        NumberText.count(aim.shots()),
                        NumberText.count(aim.hits()),
                        NumberText.percent(aim.hitRate(), 1),
                        NumberText.fixed(error.mean(), 1) + " u",
                        NumberText.fixed(error.p50(), 1),
                        NumberText.fixed(error.p95(), 1),
                        NumberText.signed(aim.lead(), 1));
    }

    public static String errorSources(AimStatistics aim) {
        AimStatistics.Errors errors = aim.meanError();
        return "Mean miss by source: prediction " + NumberText.fixed(errors.prediction(), 1) + " u, group "
                + NumberText.fixed(errors.group(), 1) + ", tracking " + NumberText.fixed(errors.tracking(), 1)
                + ", recoil "
                + NumberText.fixed(errors.recoil(), 1) + ", cone " + NumberText.fixed(errors.cone(), 1) + ".";
    }

    /** The CSV column headings for aim statistics. */
    public static String[] aimHeadings(String prefix) {
        return Stream.of("shots", "hits", "error_mean", "error_p50", "error_p95", "lead")
                .map(name -> prefix + name)
                .toArray(String[]::new);
    }

    public static List<String> aimCells(Optional<AimStatistics> shooting) {
        return shooting.map(aim -> numbers(
                        (double) aim.shots(),
                        (double) aim.hits(),
                        aim.predictionError().mean(),
                        aim.predictionError().p50(),
                        aim.predictionError().p95(),
                        aim.lead()))
                .orElse(Collections.nCopies(aimHeadings("").length, ""));
    }

    /** The three cells of a figure and its interval. */
    public static List<String> estimateCells(Optional<Estimate> figure) {
        return figure.map(known -> numbers(known.value(), known.low(), known.high()))
                .orElse(List.of("", "", ""));
    }

    public static List<String> numbers(double... values) {
        return Arrays.stream(values).mapToObj(RecordJsonWriter::number).toList();
    }

    public static void insights(ReportPage page, List<Advice> advices) {
        if (!advices.isEmpty()) {
            page.heading("What to change");
            page.bullets(advices.stream()
                    .map(advice -> advice.origin() + ": "
                            + (advice.fighter().contains(advice.origin().file().path()) ? "" : advice.fighter() + ": ")
                            + advice.message())
                    .toList());
        }
    }

    /** Lists what stood in for missing parts and the values that the user replaced, and folds the other values away. */
    public static void assumptions(ReportPage page, List<String> notes, List<AssumedValue> values) {
        page.heading("Assumed")
                .bullets(sentences(
                        notes,
                        values.stream().filter(AssumedValue::isOverridden).toList()))
                .say(
                        "No file supplies " + EnglishWords.count(values.size(), "value")
                                + ". --show-assumed lists them, and --assume KEY=NUMBER replaces one.",
                        ReportPage.Tone.FAINT)
                .details(
                        "Each assumed value",
                        sentences(
                                List.of(),
                                values.stream()
                                        .filter(value -> !value.isOverridden())
                                        .toList()));
    }

    /** The notes, and then a sentence for each value. */
    public static List<String> sentences(List<String> notes, List<AssumedValue> values) {
        return Stream.concat(
                        notes.stream(),
                        values.stream()
                                .map(value -> value.meaning() + ": "
                                        + (NumberText.brief(value.value())
                                                        + SHORT_UNITS.getOrDefault(value.unit(), " " + value.unit()))
                                                .strip()
                                        + " (" + value.key() + (value.isOverridden() ? ", overridden" : "") + ")."))
                .toList();
    }

    public static Stream<String> notesOf(String fighter, List<String> notes) {
        return notes.stream().map(note -> fighter + ": " + note);
    }
}

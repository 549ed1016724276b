package aiprof.cli.sim;

import aiprof.cli.page.Page;
import aiprof.cli.page.Table;
import aiprof.model.profile.Kind;
import aiprof.model.source.Words;
import aiprof.simulator.assumed.AssumedValue;
import aiprof.simulator.core.Difficulty;
import aiprof.simulator.insight.Figures;
import aiprof.simulator.result.Aim;
import aiprof.simulator.result.Insight;
import aiprof.simulator.result.Lineup;
import aiprof.simulator.senses.Start;
import aiprof.simulator.stats.Estimate;
import aiprof.simulator.stats.Spread;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sections that several simulation reports share. */
public final class Sections {
    private static final Map<String, String> SHORT_UNITS =
            Map.of("frames", " f", "units", " u", "units/s", " u/s", "%", "%");

    private Sections() {}

    /** Formats a rate's confidence interval in percent, rounded outwards so that it never looks narrower. */
    public static String interval(Estimate rate) {
        return Figures.fixed(Math.floor(rate.low() * 1000) / 10, 1) + "-"
                + Figures.fixed(Math.ceil(rate.high() * 1000) / 10, 1) + "%";
    }

    /** A difference of two rates, in percentage points. */
    public static String points(double difference) {
        return difference == 0 ? "0" : Figures.signed(difference * 100, 1);
    }

    public static String pointsInterval(Estimate difference) {
        return points(Math.floor(difference.low() * 1000) / 1000) + " to "
                + points(Math.ceil(difference.high() * 1000) / 1000);
    }

    public static String conditions(String arena, Difficulty difficulty, Start start, long seed) {
        String awareness =
                switch (start) {
                    case AWARE -> "";
                    case UNAWARE -> "both unaware, ";
                    case AMBUSH -> "A in ambush, ";
                };
        return "arena " + arena + ", " + awareness + Words.key(difficulty) + " difficulty, seed " + seed;
    }

    public static void interruption(Page page, boolean interrupted) {
        if (interrupted) {
            page.say("Interrupted: this is what was known so far.", Page.Tone.STRONG);
        }
    }

    /** Lists a fighter's profiles, such as "class dock_guard, weapon dk_pistol". */
    public static String profiles(Lineup lineup) {
        return lineup.profiles().stream()
                .filter(member -> !member.kind().equals(Kind.CHAR.name()))
                .map(member -> member.kind() + " " + member.name())
                .collect(Collectors.joining(", "));
    }

    public static Table aimTable(String firstHeading) {
        return new Table()
                .words(firstHeading)
                .figures("Shots", "Hits", "Hit rate", "Prediction error", "Median", "95th", "Lead");
    }

    public static List<String> aimRow(String label, Aim aim) {
        Spread error = aim.predictionError();
        return aim.shots() == 0
                ? List.of(label, "0")
                : List.of(
                        label,
                        Figures.count(aim.shots()),
                        Figures.count(aim.hits()),
                        Figures.percent(aim.hitRate(), 1),
                        Figures.fixed(error.mean(), 1) + " u",
                        Figures.fixed(error.p50(), 1),
                        Figures.fixed(error.p95(), 1),
                        Figures.signed(aim.lead(), 1));
    }

    public static String errorSources(Aim aim) {
        Aim.Errors errors = aim.meanError();
        return "Mean miss by source: prediction " + Figures.fixed(errors.prediction(), 1) + " u, group "
                + Figures.fixed(errors.group(), 1) + ", tracking " + Figures.fixed(errors.tracking(), 1) + ", recoil "
                + Figures.fixed(errors.recoil(), 1) + ", cone " + Figures.fixed(errors.cone(), 1) + ".";
    }

    /** The CSV column headings for aim statistics. */
    public static String[] aimHeadings(String prefix) {
        return Stream.of("shots", "hits", "error_mean", "error_p50", "error_p95", "lead")
                .map(name -> prefix + name)
                .toArray(String[]::new);
    }

    public static List<String> aimCells(Optional<Aim> shooting) {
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
        return Arrays.stream(values).mapToObj(RecordJson::number).toList();
    }

    public static void insights(Page page, List<Insight> insights) {
        if (!insights.isEmpty()) {
            page.heading("What this says about the files");
            page.bullets(insights.stream()
                    .map(insight -> insight.origin() + ": "
                            + (insight.fighter()
                                            .contains(insight.origin().file().path())
                                    ? ""
                                    : insight.fighter() + ": ")
                            + insight.message())
                    .toList());
        }
    }

    /** Adds the "Assumed" section. A stand-in attack's values are listed as one entry, except for overridden ones. */
    public static void assumptions(Page page, List<String> notes, List<AssumedValue> values) {
        List<String> named = values.stream()
                .map(value -> value.key().contains(".") && !value.isOverridden()
                        ? value.key().replaceFirst("\\..*", ".*")
                        : value.key() + "=" + Figures.brief(value.value()) + (value.isOverridden() ? " (yours)" : ""))
                .distinct()
                .toList();
        page.heading("Assumed").bullets(notes);
        page.say("No file supplies these. Replace one with --assume KEY=NUMBER; --format json explains each.");
        page.say(String.join(", ", named), Page.Tone.FAINT);
        page.details("What each value means", sentences(List.of(), values));
    }

    /** The notes, and then a sentence for each value. */
    public static List<String> sentences(List<String> notes, List<AssumedValue> values) {
        return Stream.concat(
                        notes.stream(),
                        values.stream()
                                .map(value -> value.meaning() + ": "
                                        + (Figures.brief(value.value())
                                                        + SHORT_UNITS.getOrDefault(value.unit(), " " + value.unit()))
                                                .strip()
                                        + " (" + value.key() + (value.isOverridden() ? ", overridden" : "") + ")."))
                .toList();
    }

    public static Stream<String> notesOf(String fighter, List<String> notes) {
        return notes.stream().map(note -> fighter + ": " + note);
    }
}

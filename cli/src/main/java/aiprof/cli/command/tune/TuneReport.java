package aiprof.cli.command.tune;

import aiprof.cli.report.ReportPage;
import aiprof.cli.report.ReportTable;
import aiprof.cli.report.simulation.SharedReportSections;
import aiprof.cli.report.simulation.SimulationReport;
import aiprof.model.authoring.FileEdit;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.NumberText;
import aiprof.model.workspace.names.HumanUnitConverter;
import aiprof.simulator.run.stats.Estimate;
import aiprof.simulator.study.tune.TunableField;
import aiprof.simulator.study.tune.TunedMatchup;
import aiprof.simulator.study.tune.TuningGoal;
import aiprof.simulator.study.tune.TuningResult;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The report of a tuning run, in every output format. */
final class TuneReport implements SimulationReport {
    private static final int MOST_NAMED = 12;

    private final TuneJson data;
    private final TunedMatchup matchup;
    private final List<TunableField> fields;

    TuneReport(TuneJson data, TunedMatchup matchup, List<TunableField> fields) {
        this.data = data;
        this.matchup = matchup;
        this.fields = fields;
    }

    @Override
    public ReportPage page() {
        ReportPage page = new ReportPage()
                .title("Tuning " + data.fighter()
                        + (aimsAtCost()
                                ? " to cost " + data.against() + " " + NumberText.brief(data.target()) + " health"
                                : " to win " + NumberText.brief(data.target() * 100) + "% against " + data.against()));
        page.say(
                EnglishWords.count(data.trials(), "trial") + ", "
                        + SharedReportSections.conditions(data.arena(), data.difficulty(), data.start(), data.seed()),
                ReportPage.Tone.FAINT);
        page.table(values());
        data.confirmation().ifPresent(confirmation -> page.table(rates(confirmation)));
        page.say(
                verdict(),
                data.status() == TuningResult.Status.REACHED ? ReportPage.Tone.STRONG : ReportPage.Tone.FAILED);
        page.bullets(Stream.concat(sharing(), data.notes().stream()).toList());
        for (FileEdit.Delivery edit : data.edits()) {
            page.say(edit.message());
            edit.patch().ifPresent(page::code);
        }
        if (!data.ranking().isEmpty()) {
            page.heading("The fields with most effect").table(ranking());
        }
        SharedReportSections.assumptions(
                page, fighterNotes(), matchup.setting().assumptions().used());
        return page;
    }

    @Override
    public ReportTable spreadsheet() {
        ReportTable table = new ReportTable()
                .words("row", "status", "profile", "field")
                .figures("from", "to", "value", "low", "high");
        data.values()
                .forEach(value -> table.row(row(
                        aimsAtCost() ? "health_lost" : "win_rate",
                        value.profile(),
                        value.field(),
                        SharedReportSections.numbers(value.original(), value.value()),
                        data.confirmation().map(TuningResult.Confirmation::after))));
        data.ranking()
                .forEach(rank -> table.row(row(
                        "effect",
                        rank.profile(),
                        rank.field(),
                        SharedReportSections.numbers(rank.from(), rank.to()),
                        Optional.of(rank.effect()))));
        return table;
    }

    @Override
    public Record data() {
        return data;
    }

    @Override
    public List<String> assumptions() {
        return SharedReportSections.sentences(
                fighterNotes(), matchup.setting().assumptions().used());
    }

    private List<String> row(
            String kind, String profile, String field, List<String> change, Optional<Estimate> figure) {
        return Stream.of(
                        List.of(kind, EnglishWords.key(data.status()), profile, field),
                        change,
                        SharedReportSections.estimateCells(figure))
                .flatMap(List::stream)
                .toList();
    }

    private String verdict() {
        String rate = data.confirmation()
                .map(confirmation -> figure(confirmation.after()))
                .orElse("");
        String points = data.confirmation()
                .map(confirmation -> NumberText.brief(confirmation.tolerance() * (aimsAtCost() ? 1 : 100), 1))
                .orElse("");
        String does = aimsAtCost() ? "it costs " + rate + " health" : "it wins " + rate;
        return switch (data.status()) {
            case REACHED ->
                data.edits().isEmpty()
                        ? "Already on target: " + does + ", so nothing needs to change."
                        : "Reached: " + does + (aimsAtCost() ? " in" : " of") + " fresh duels, which is within "
                                + points + (aimsAtCost() ? "" : " points") + " of the target.";
            case OUT_OF_REACH ->
                fields.isEmpty()
                        ? "Out of reach: none of its fields clearly changes this fight. Name one with --vary, or run more duels."
                        : "Out of reach: the closest found within the bounds is " + rate
                                + ". Give wider ones with --vary FIELD=LOW..HIGH, or vary another field.";
            case SKIPPED_OVER ->
                "Out of reach: the " + (aimsAtCost() ? "cost" : "win rate")
                        + " jumps past the target, and the closest found is " + rate
                        + ". Vary a second field, or accept it with a wider --precision.";
            case INTERRUPTED -> "Interrupted: these are the best values so far, and they are not confirmed.";
        };
    }

    private ReportTable values() {
        ReportTable table = new ReportTable()
                .words("Profile", "Field")
                .figures("Original", data.status() == TuningResult.Status.REACHED ? "Tuned" : "Closest", "Bounds");
        for (int i = 0; i < fields.size(); i++) {
            TuneJson.Value value = data.values().get(i);
            TunableField tunableField = fields.get(i);
            table.row(
                    value.profile(),
                    brief(value.field()),
                    shown(tunableField, value.original()),
                    shown(tunableField, value.value()),
                    text(tunableField, value.low()) + ".." + text(tunableField, value.high()));
        }
        return table;
    }

    private ReportTable rates(TuningResult.Confirmation confirmation) {
        ReportTable table = new ReportTable()
                .words("On fresh duels")
                .figures(aimsAtCost() ? "Health lost" : "Win rate", "95% interval");
        table.row("Before", figure(confirmation.before()), interval(confirmation.before()));
        table.row("After", figure(confirmation.after()), interval(confirmation.after()));
        return table;
    }

    private boolean aimsAtCost() {
        return data.goal() == TuningGoal.Kind.HEALTH_LOST;
    }

    private String figure(Estimate tuned) {
        return aimsAtCost() ? NumberText.fixed(tuned.value(), 1) : NumberText.percent(tuned.value(), 1);
    }

    private String interval(Estimate tuned) {
        return aimsAtCost()
                ? NumberText.fixed(tuned.low(), 1) + "-" + NumberText.fixed(tuned.high(), 1)
                : SharedReportSections.interval(tuned);
    }

    private ReportTable ranking() {
        ReportTable table = new ReportTable()
                .words("Profile", "Field")
                .figures("From", "To", "Points", "95% interval")
                .words("Shown by");
        data.ranking()
                .forEach(rank -> table.row(
                        rank.profile(),
                        brief(rank.field()),
                        NumberText.brief(rank.from(), 4),
                        NumberText.brief(rank.to(), 4),
                        SharedReportSections.points(rank.effect().value()),
                        SharedReportSections.pointsInterval(rank.effect()),
                        rank.shownBy()
                                .map(measure -> EnglishWords.key(measure).replace('-', ' '))
                                .orElse("nothing")));
        return table;
    }

    private Stream<String> sharing() {
        return data.values().stream()
                .filter(value -> !value.sharedWith().isEmpty() && value.value() != value.original())
                .map(value -> "A change to " + value.profile() + " also changes "
                        + EnglishWords.shortList(value.sharedWith(), "and", MOST_NAMED) + ".")
                .distinct();
    }

    private List<String> fighterNotes() {
        return Stream.concat(
                        matchup.side().stream(),
                        matchup.opponents().stream().map(opponent -> opponent.against(matchup.side())))
                .flatMap(fighter -> SharedReportSections.notesOf(fighter.name(), fighter.reportNotes()))
                .distinct()
                .toList();
    }

    /** Shortens a field path by dropping leading groups that are not needed to identify the field. */
    private static String brief(String path) {
        return path.replaceFirst("^(AIConstants/(WeaponSkills/|VisionConstants/)?|FiringModes/|Particles/)", "");
    }

    private static String shown(TunableField tunableField, double value) {
        return text(tunableField, value)
                + HumanUnitConverter.describe(tunableField.node().field(), value)
                        .map(human -> " (" + human + ")")
                        .orElse("");
    }

    private static String text(TunableField tunableField, double value) {
        return tunableField.node().withValue(tunableField.stored(value)).text();
    }
}

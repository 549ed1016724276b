package aiprof.cli.tune;

import aiprof.cli.page.Page;
import aiprof.cli.page.Table;
import aiprof.cli.sim.Sections;
import aiprof.cli.sim.SimReport;
import aiprof.model.address.HumanUnits;
import aiprof.model.source.Words;
import aiprof.simulator.insight.Figures;
import aiprof.simulator.stats.Estimate;
import aiprof.simulator.tune.Bout;
import aiprof.simulator.tune.Knob;
import aiprof.simulator.tune.Tuning;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The report of a tuning run, in every output format. */
final class TuneReport implements SimReport {
    private static final int MOST_NAMED = 12;

    private final TuneData data;
    private final Bout bout;
    private final List<Knob> knobs;

    TuneReport(TuneData data, Bout bout, List<Knob> knobs) {
        this.data = data;
        this.bout = bout;
        this.knobs = knobs;
    }

    @Override
    public Page page() {
        Page page = new Page()
                .title("Tuning " + data.fighter() + " to win " + Figures.brief(data.target() * 100) + "% against "
                        + data.against());
        page.say(
                Words.count(data.trials(), "trial") + ", "
                        + Sections.conditions(data.arena(), data.difficulty(), data.start(), data.seed()),
                Page.Tone.FAINT);
        page.table(values());
        data.confirmation().ifPresent(confirmation -> page.table(rates(confirmation)));
        page.say(verdict(), data.status() == Tuning.Status.REACHED ? Page.Tone.STRONG : Page.Tone.FAILED);
        page.bullets(Stream.concat(sharing(), data.notes().stream()).toList());
        for (TuneData.Edit edit : data.edits()) {
            page.say(edit.message());
            edit.patch().ifPresent(page::code);
        }
        if (!data.ranking().isEmpty()) {
            page.heading("The fields with most effect").table(ranking());
            if (data.ranking().stream().allMatch(rank -> rank.effect().covers(0))) {
                page.say(
                        "None of these is beyond luck, as in a one-sided fight. Ties go by the effect on the health that is left.");
            }
        }
        Sections.assumptions(page, fighterNotes(), bout.setting().assumptions().used());
        return page;
    }

    @Override
    public Table spreadsheet() {
        Table table =
                new Table().words("row", "status", "profile", "field").figures("from", "to", "value", "low", "high");
        data.values()
                .forEach(value -> table.row(row(
                        "win_rate",
                        value.profile(),
                        value.field(),
                        Sections.numbers(value.original(), value.value()),
                        data.confirmation().map(Tuning.Confirmation::after))));
        data.ranking()
                .forEach(rank -> table.row(row(
                        "effect",
                        rank.profile(),
                        rank.field(),
                        Sections.numbers(rank.from(), rank.to()),
                        Optional.of(rank.effect()))));
        return table;
    }

    @Override
    public Record data() {
        return data;
    }

    @Override
    public List<String> assumptions() {
        return Sections.sentences(fighterNotes(), bout.setting().assumptions().used());
    }

    private List<String> row(
            String kind, String profile, String field, List<String> change, Optional<Estimate> figure) {
        return Stream.of(
                        List.of(kind, Words.key(data.status()), profile, field), change, Sections.estimateCells(figure))
                .flatMap(List::stream)
                .toList();
    }

    private String verdict() {
        String rate = data.confirmation()
                .map(confirmation -> Figures.percent(confirmation.after().value(), 1))
                .orElse("");
        String points = data.confirmation()
                .map(confirmation -> Figures.brief(confirmation.tolerance() * 100, 1))
                .orElse("");
        return switch (data.status()) {
            case REACHED ->
                data.edits().isEmpty()
                        ? "Already on target: it wins " + rate + ", so nothing needs to change."
                        : "Reached: it wins " + rate + " of fresh duels, which is within " + points
                                + " points of the target.";
            case OUT_OF_REACH ->
                knobs.isEmpty()
                        ? "Out of reach: none of its fields changes this fight."
                        : "Out of reach: the closest found within the bounds is " + rate
                                + ". Widen them, or vary another field.";
            case SKIPPED_OVER ->
                "Out of reach: the win rate jumps past the target, and the closest found is " + rate
                        + ". Vary a second field, or accept it with a wider --precision.";
            case INTERRUPTED -> "Interrupted: these are the best values so far, and they are not confirmed.";
        };
    }

    private Table values() {
        Table table = new Table()
                .words("Profile", "Field")
                .figures("Original", data.status() == Tuning.Status.REACHED ? "Tuned" : "Closest", "Bounds");
        for (int i = 0; i < knobs.size(); i++) {
            TuneData.Value value = data.values().get(i);
            Knob knob = knobs.get(i);
            table.row(
                    value.profile(),
                    brief(value.field()),
                    shown(knob, value.original()),
                    shown(knob, value.value()),
                    text(knob, value.low()) + ".." + text(knob, value.high()));
        }
        return table;
    }

    private static Table rates(Tuning.Confirmation confirmation) {
        Table table = new Table().words("With seed " + confirmation.seed()).figures("Win rate", "95% interval");
        table.row(
                "Before", Figures.percent(confirmation.before().value(), 1), Sections.interval(confirmation.before()));
        table.row("After", Figures.percent(confirmation.after().value(), 1), Sections.interval(confirmation.after()));
        return table;
    }

    private Table ranking() {
        Table table = new Table().words("Profile", "Field").figures("From", "To", "Points", "95% interval");
        data.ranking()
                .forEach(rank -> table.row(
                        rank.profile(),
                        brief(rank.field()),
                        Figures.brief(rank.from(), 4),
                        Figures.brief(rank.to(), 4),
                        Sections.points(rank.effect().value()),
                        Sections.pointsInterval(rank.effect())));
        return table;
    }

    private Stream<String> sharing() {
        return data.values().stream()
                .filter(value -> !value.sharedWith().isEmpty() && value.value() != value.original())
                .map(value -> "A change to " + value.profile() + " also changes "
                        + Words.shortList(value.sharedWith(), "and", MOST_NAMED) + ".")
                .distinct();
    }

    private List<String> fighterNotes() {
        return Stream.concat(
                        bout.side().stream(), bout.opponents().stream().map(opponent -> opponent.against(bout.side())))
                .flatMap(fighter -> Sections.notesOf(fighter.name(), fighter.notes()))
                .distinct()
                .toList();
    }

    /** Shortens a field path by dropping leading groups that are not needed to identify the field. */
    private static String brief(String path) {
        return path.replaceFirst("^(AIConstants/(WeaponSkills/|VisionConstants/)?|FiringModes/|Particles/)", "");
    }

    private static String shown(Knob knob, double value) {
        return text(knob, value)
                + HumanUnits.describe(knob.node().field(), value)
                        .map(human -> " (" + human + ")")
                        .orElse("");
    }

    private static String text(Knob knob, double value) {
        return knob.node().withValue(knob.stored(value)).text();
    }
}

package aiprof.cli.tune;

import aiprof.cli.common.Command;
import aiprof.cli.common.Exit;
import aiprof.cli.common.Terminal;
import aiprof.cli.sim.CrashGate;
import aiprof.cli.sim.Progress;
import aiprof.cli.sim.SimOptions;
import aiprof.model.source.UsageException;
import aiprof.model.source.Words;
import aiprof.simulator.batch.RunPlan;
import aiprof.simulator.roster.Fighter;
import aiprof.simulator.setup.Setting;
import aiprof.simulator.tune.Bout;
import aiprof.simulator.tune.Knob;
import aiprof.simulator.tune.Tuner;
import aiprof.simulator.tune.Tuning;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Finds field values that give a target win rate. */
@CommandLine.Command(
        name = "tune",
        description = "Find the values that give a fighter a win rate, as near the original as they can be.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "",
            "Exits with 1 if the target is out of reach.",
            "",
            "Examples:",
            "  aiprof tune guard --against brawler --win-rate 0.5 --vary Health=40..400",
            "  aiprof tune guard,count=3 --against player:regular --win-rate 30%% --write"
        })
public final class TuneCommand extends Command {
    private static final Pattern RATE = Pattern.compile("\\s*(\\d*[.,]?\\d+)\\s*(%?)\\s*");

    @Parameters(index = "0", paramLabel = "FIGHTER", description = "A fighter or a group, written as for duel.")
    String fighter = "";

    @Option(names = "--against", required = true, paramLabel = "FIGHTER", description = "Its opponent.")
    String against = "";

    @Option(
            names = "--win-rate",
            required = true,
            paramLabel = "P",
            description = "How often it should win: 0.3, or 30%%.")
    String winRate = "";

    @Option(
            names = "--vary",
            paramLabel = "FIELD=LOW..HIGH",
            description = "A field that may change. Default: rank the fields, and take the strongest.")
    List<String> varied = new ArrayList<>();

    @Option(names = "--write", description = "Put the values into the mod's XML files, if they reach the target.")
    boolean write;

    @Mixin
    SimOptions options = new SimOptions();

    public TuneCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        double target = target();
        Setting setting = options.setting();
        List<List<Fighter>> sides = options.sides(List.of(fighter, against));
        Bout bout = new Bout(sides.get(0), sides.get(1), setting);
        List<Knob> knobs = Knob.parse(varied, bout.side());
        if (!CrashGate.admits(sides, terminal)) {
            return Exit.GATE_FAILED;
        }
        varied.forEach(text -> options.noteUseOf(Knob.fieldOf(text)));
        options.printCaveats(terminal);
        try (Progress progress = Progress.on(terminal)) {
            Tuning tuning =
                    Tuner.run(bout, target, knobs, new Edits(), options.plan(RunPlan.USUAL_PRECISION, progress));
            boolean reached = tuning.status() == Tuning.Status.REACHED;
            List<TuneData.Edit> edits = reached ? Edits.deliver(tuning.chosen(), write) : List.of();
            TuneData data = new TuneData(
                    fighter,
                    against,
                    target,
                    tuning.status(),
                    setting.seed(),
                    setting.arenaName(),
                    setting.difficulty(),
                    setting.start(),
                    tuning.trials(),
                    tuning.confirmation(),
                    tuning.knobs().stream()
                            .map(knob -> TuneData.valueOf(knob, tuning.chosen(), bout))
                            .toList(),
                    tuning.ranking().stream().map(TuneData::rankOf).toList(),
                    edits,
                    notes(tuning, bout));
            progress.finishWith(new TuneReport(data, bout, tuning.knobs()), options.format());
            if (write && (!reached || edits.stream().anyMatch(edit -> !edit.written()))) {
                terminal.err()
                        .println(terminal.paint().cyan("note") + ": "
                                + (edits.stream().anyMatch(TuneData.Edit::written)
                                        ? "Not every value was written."
                                        : "Nothing was written.")
                                + " The report says why.");
            }
            return reached ? Exit.DONE : Exit.GATE_FAILED;
        }
    }

    private List<String> notes(Tuning tuning, Bout bout) {
        List<String> notes = new ArrayList<>(tuning.vetoes());
        List<String> sharing = bout.opponentsSharing(tuning.knobs());
        if (!sharing.isEmpty()) {
            notes.add(
                    "The other side shares a tuned profile, so " + Words.list(sharing, "and")
                            + " changed with it in every trial. To change one character alone, vary a field of its own, such as AdditionalHealth.");
        }
        if (options.hasSets()) {
            notes.add("The win rates hold with the values of --set, which are never written.");
        }
        return notes;
    }

    private double target() {
        Matcher typed = RATE.matcher(winRate);
        double rate = typed.matches()
                ? Double.parseDouble(typed.group(1).replace(',', '.'))
                        / (typed.group(2).isEmpty() ? 1 : 100)
                : Double.NaN;
        if (Double.isNaN(rate) || rate > 1) {
            throw new UsageException("--win-rate " + Words.quote(winRate)
                    + " is not a rate. Write a fraction from 0 to 1, such as 0.3, or a percentage, such as 30%.");
        }
        return rate;
    }
}

package aiprof.cli.command.tune;

import aiprof.cli.command.ExitCode;
import aiprof.cli.command.Subcommand;
import aiprof.cli.command.simulation.ProgressBar;
import aiprof.cli.command.simulation.SimulationOptions;
import aiprof.cli.command.simulation.TuningValidationFilter;
import aiprof.cli.report.Terminal;
import aiprof.model.authoring.FileEdit;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.simulator.run.DuelRunSettings;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.study.tune.TunableField;
import aiprof.simulator.study.tune.TunedMatchup;
import aiprof.simulator.study.tune.Tuner;
import aiprof.simulator.study.tune.TuningGoal;
import aiprof.simulator.study.tune.TuningResult;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Finds field values that give a target win rate or cost. */
@CommandLine.Command(
        name = "tune",
        description = "Find the values nearest the original that give a fighter a win rate, or a cost in health.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "",
            "Exits with 1 if the target is out of reach.",
            "",
            "Examples:",
            "  aiprof tune guard --against brawler --win-rate 0.5 --vary Health=40..400",
            "  aiprof tune guard,count=3 --against player:regular --win-rate 30%% --write",
            "  aiprof tune boss --against player:regular --health-lost 120"
        })
public final class TuneCommand extends Subcommand {
    private static final Pattern RATE = Pattern.compile("\\s*(\\d*[.,]?\\d+)\\s*(%?)\\s*");

    @Parameters(index = "0", paramLabel = "FIGHTER", description = "A fighter or a group, written as for duel.")
    String fighter = "";

    @Option(names = "--against", required = true, paramLabel = "FIGHTER", description = "Its opponent.")
    String against = "";

    @Option(names = "--win-rate", paramLabel = "P", description = "How often it should win: 0.3, or 30%%.")
    @Nullable
    String winRate;

    @Option(
            names = "--health-lost",
            paramLabel = "N",
            description = "Or how many hit points it should cost its opponent.")
    @Nullable
    Double healthLost;

    @Option(
            names = "--vary",
            paramLabel = "FIELD=LOW..HIGH",
            description = "A field that may change. Default: rank the fields, and take the strongest.")
    List<String> varied = new ArrayList<>();

    @Option(names = "--write", description = "Put the values into the mod's XML files, if they reach the target.")
    boolean write;

    @Mixin
    SimulationOptions options = new SimulationOptions(terminal);

    public TuneCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        TuningGoal goal = goal();
        FightSettings setting = options.setting();
        List<List<Fighter>> sides = options.sides(List.of(fighter, against));
        TunedMatchup tunedMatchup = new TunedMatchup(sides.get(0), sides.get(1), setting);
        List<TunableField> tunableFields = TunableField.parse(varied, tunedMatchup.side());
        varied.forEach(text -> options.noteUseOf(TunableField.fieldOf(text)));
        if (!options.admits(sides)) {
            return ExitCode.GATE_FAILED;
        }

        try (ProgressBar progress = ProgressBar.on(terminal)) {
            TuningResult tuning = Tuner.run(
                    tunedMatchup,
                    goal,
                    tunableFields,
                    new TuningValidationFilter(),
                    options.plan(DuelRunSettings.USUAL_PRECISION, progress));
            boolean reached = tuning.status() == TuningResult.Status.REACHED;
            List<FileEdit.Delivery> edits = reached ? tuning.chosen().deliver(write) : List.of();
            TuneJson data = new TuneJson(
                    fighter,
                    against,
                    goal.kind(),
                    goal.target(),
                    tuning.status(),
                    setting.seed(),
                    setting.arenaName(),
                    setting.difficulty(),
                    setting.start(),
                    tuning.trials(),
                    tuning.confirmation(),
                    tuning.knobs().stream()
                            .map(tunableField -> TuneJson.valueOf(tunableField, tuning.chosen(), tunedMatchup))
                            .toList(),
                    tuning.ranking().stream().map(TuneJson::rankOf).toList(),
                    edits,
                    notes(tuning, tunedMatchup));
            progress.finishWith(new TuneReport(data, tunedMatchup, tuning.knobs()), options);
            if (write && (!reached || edits.stream().anyMatch(edit -> !edit.written()))) {
                terminal.err()
                        .println(terminal.ansiColours().cyan("note") + ": "
                                + (edits.stream().anyMatch(FileEdit.Delivery::written)
                                        ? "Not every value was written."
                                        : "Nothing was written.")
                                + " The report says why.");
            }
            return reached ? ExitCode.DONE : ExitCode.GATE_FAILED;
        }
    }

    private List<String> notes(TuningResult tuning, TunedMatchup tunedMatchup) {
        List<String> notes = new ArrayList<>(tuning.vetoes());
        List<String> sharing = tunedMatchup.opponentsSharing(tuning.knobs());
        if (!sharing.isEmpty()) {
            notes.add(
                    "The other side shares a tuned profile, so " + EnglishWords.list(sharing, "and")
                            + " changed with it in every trial. To change one character alone, vary a field of its own, such as AdditionalHealth.");
        }
        if (options.hasSets()) {
            notes.add("The figures hold with the values of --set, which are never written.");
        }
        return notes;
    }

    private TuningGoal goal() {
        if (winRate != null && healthLost == null) {
            return new TuningGoal(TuningGoal.Kind.WIN_RATE, rate(winRate));
        }
        if (winRate != null || healthLost == null) {
            throw new UsageException("Give one target: --win-rate or --health-lost.");
        }
        if (!Double.isFinite(healthLost) || healthLost < 0) {
            throw new UsageException("--health-lost is in hit points, from 0 up.");
        }
        return new TuningGoal(TuningGoal.Kind.HEALTH_LOST, healthLost);
    }

    private static double rate(String winRate) {
        Matcher typed = RATE.matcher(winRate);
        double rate = typed.matches()
                ? Double.parseDouble(typed.group(1).replace(',', '.'))
                        / (typed.group(2).isEmpty() ? 1 : 100)
                : Double.NaN;
        if (Double.isNaN(rate) || rate > 1) {
            throw new UsageException("--win-rate " + EnglishWords.quote(winRate)
                    + " is not a rate. Write a fraction from 0 to 1, such as 0.3, or a percentage, such as 30%.");
        }
        return rate;
    }
}

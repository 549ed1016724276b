package aiprof.cli.command.duel;

import aiprof.cli.command.ExitCode;
import aiprof.cli.command.Subcommand;
import aiprof.cli.command.simulation.HtmlOption;
import aiprof.cli.command.simulation.ProgressBar;
import aiprof.cli.command.simulation.SimulationOptions;
import aiprof.cli.command.simulation.TuningValidationFilter;
import aiprof.cli.report.Terminal;
import aiprof.cli.report.html.EmbeddedReplay;
import aiprof.cli.report.html.ReplaySelector;
import aiprof.cli.report.simulation.SharedReportSections;
import aiprof.cli.report.simulation.SimulationReport;
import aiprof.model.source.UsageException;
import aiprof.simulator.run.DuelRunSettings;
import aiprof.simulator.run.replay.Replay;
import aiprof.simulator.run.replay.ReplayRecorder;
import aiprof.simulator.run.result.DuelBatchResult;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.study.DuelStudy;
import aiprof.simulator.study.SensitivityStudy;
import aiprof.simulator.study.SweepStudy;
import aiprof.simulator.study.why.WhyStudy;
import aiprof.validators.fix.IntroducedErrorFinder;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Simulates duels between two sides. */
@CommandLine.Command(
        name = "duel",
        description = "Fight two profiles thousands of times, and report who wins and why.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "",
            "A fighter is the name of a CHAR, ONCC, MELE, CMBT or ONWC, a file, FILE#NAME or",
            "NAME@PATH. Add ,class= ,weapon= ,melee= or ,combat= to swap a part, and ,count=",
            "or + for a group.",
            "",
            "Examples:",
            "  aiprof duel guard brawler --in my-mod",
            "  aiprof duel old/ONCCguard.xml new/ONCCguard.xml",
            "  aiprof duel guard,count=3 boss,weapon=none --set b.Health=400",
            "  aiprof duel guard brawler --why block",
            "  aiprof duel guard brawler --sensitivity",
            "  aiprof duel guard brawler --sweep a.Health=100,200,300"
        })
public final class DuelCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "A", description = "A fighter, or a group.")
    String first = "";

    @Parameters(index = "1", paramLabel = "B", description = "Its opponent.")
    String second = "";

    @Mixin
    SimulationOptions options = new SimulationOptions(terminal);

    @Mixin
    HtmlOption html = new HtmlOption();

    @Option(
            names = "--replay",
            paramLabel = "N",
            description = "Print duel N as a timeline, with the weights behind each pick.")
    @Nullable
    Long replay;

    @Option(
            names = "--why",
            paramLabel = "WHAT",
            description =
                    "Say why A does not notice, attack, block, dodge, throw, shoot or alarm, or use a technique, and what to change.")
    @Nullable
    String why;

    @Option(
            names = "--sensitivity",
            description = "Rank the fighters' fields and the assumed values by how far each moves the result.")
    boolean sensitivity;

    @Option(
            names = "--sweep",
            paramLabel = "a.FIELD=V,V,...",
            description = "Give the win rate at each value of a field, or of an assumed value.")
    @Nullable
    String sweep;

    public DuelCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        if (Stream.of(replay != null, why != null, sensitivity, sweep != null)
                        .filter(given -> given)
                        .count()
                > 1) {
            throw new UsageException("Give only one of --replay, --why, --sensitivity and --sweep.");
        }
        if (replay != null && replay < 1) {
            throw new UsageException("--replay takes the number of a duel, from 1 up.");
        }
        html.check();
        FightSettings setting = options.setting();
        if (sweep != null) {
            return sweep(SweepArgument.parse(sweep), setting);
        }
        List<List<Fighter>> sides = options.sides(List.of(first, second));
        if (!options.admits(sides)) {
            return ExitCode.GATE_FAILED;
        }

        try (ProgressBar progress = ProgressBar.on(terminal)) {
            SimulationReport report = report(
                    sides.get(0), sides.get(1), setting, options.plan(DuelRunSettings.USUAL_PRECISION, progress));
            progress.finishWith(report, options);
            html.write(report, () -> reels(report, sides, setting), terminal);
        }
        return ExitCode.DONE;
    }

    private int sweep(SweepArgument argument, FightSettings setting) {
        List<SweepStudy.Variant> variants = argument.variants(List.of(first, second), options, setting);
        if (!options.admits(
                variants.stream().flatMap(variant -> variant.sides().stream()).toList())) {
            return ExitCode.GATE_FAILED;
        }
        List<String> notes = notesOf(options.sides(List.of(first, second)).stream()
                .flatMap(List::stream)
                .toList());
        try (ProgressBar progress = ProgressBar.on(terminal)) {
            SweepStudy study =
                    SweepStudy.run(argument.name(), variants, options.plan(DuelRunSettings.USUAL_PRECISION, progress));
            SweepReport report = new SweepReport(
                    "A: " + first + " against B: " + second,
                    study,
                    notes,
                    setting.assumptions().used().stream()
                            .filter(value -> !value.key().equals(argument.name()))
                            .toList());
            progress.finishWith(report, options);
            html.write(report, List::of, terminal);
        }
        return ExitCode.DONE;
    }

    private static List<String> notesOf(List<Fighter> fighters) {
        return fighters.stream()
                .flatMap(fighter -> SharedReportSections.notesOf(fighter.name(), fighter.reportNotes()))
                .distinct()
                .toList();
    }

    private static List<EmbeddedReplay> reels(
            SimulationReport report, List<List<Fighter>> sides, FightSettings setting) {
        if (report instanceof ReplayReport one) {
            return ReplaySelector.ofReplay(one.data(), setting);
        }
        DuelBatchResult result =
                report instanceof WhyReport answer ? answer.study().duels() : (DuelBatchResult) report.data();
        return ReplaySelector.ofDuels(result.notable(), sides.get(0), sides.get(1), setting);
    }

    private SimulationReport report(
            List<Fighter> sideA, List<Fighter> sideB, FightSettings setting, DuelRunSettings plan) {
        List<Fighter> fighters = Stream.concat(sideA.stream(), sideB.stream()).toList();
        if (replay != null) {
            Replay recording = ReplayRecorder.replay(sideA, sideB, setting, replay);
            return new ReplayReport(
                    recording, notesOf(fighters), setting.assumptions().used());
        }
        if (why != null) {
            WhyStudy study = WhyStudy.run(
                    why,
                    sideA,
                    sideB,
                    setting,
                    plan,
                    (before, after, scope) -> !IntroducedErrorFinder.inProfile(before, after, scope)
                            .isEmpty());
            return new WhyReport(
                    study, setting.assumptions().used(), plan.monitor().wantsStop());
        }
        DuelBatchResult result = DuelStudy.run(sideA, sideB, setting, plan);
        if (sensitivity) {
            SensitivityStudy study =
                    SensitivityStudy.run(sideA, sideB, setting, result, new TuningValidationFilter(), plan);
            return new SensitivityReport(
                    new DuelBatchReport(result), study, plan.monitor().wantsStop());
        }
        return new DuelBatchReport(result);
    }
}

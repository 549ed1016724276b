package aiprof.cli.duel;

import aiprof.cli.common.Command;
import aiprof.cli.common.Exit;
import aiprof.cli.common.Terminal;
import aiprof.cli.html.HtmlOption;
import aiprof.cli.html.Reel;
import aiprof.cli.html.Reels;
import aiprof.cli.sim.CrashGate;
import aiprof.cli.sim.Progress;
import aiprof.cli.sim.Sections;
import aiprof.cli.sim.SimOptions;
import aiprof.cli.sim.SimReport;
import aiprof.model.source.UsageException;
import aiprof.simulator.batch.RunPlan;
import aiprof.simulator.contest.Duels;
import aiprof.simulator.insight.Why;
import aiprof.simulator.replay.Recorder;
import aiprof.simulator.replay.Replay;
import aiprof.simulator.result.DuelResult;
import aiprof.simulator.roster.Fighter;
import aiprof.simulator.setup.Setting;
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
            "  aiprof duel guard,count=3 boss,weapon=none --set b.Health=400"
        })
public final class DuelCommand extends Command {
    @Parameters(index = "0", paramLabel = "A", description = "A fighter, or a group.")
    String first = "";

    @Parameters(index = "1", paramLabel = "B", description = "Its opponent.")
    String second = "";

    @Mixin
    SimOptions options = new SimOptions();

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
            paramLabel = "TECHNIQUE",
            description = "Say why a technique is never used, and what to change.")
    @Nullable
    String why;

    public DuelCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        if (replay != null && (replay < 1 || why != null)) {
            throw new UsageException(
                    why != null
                            ? "Give --replay or --why, but not both."
                            : "--replay takes the number of a duel, from 1 up.");
        }
        html.check();
        Setting setting = options.setting();
        List<List<Fighter>> sides = options.sides(List.of(first, second));
        if (!CrashGate.admits(sides, terminal)) {
            return Exit.GATE_FAILED;
        }
        options.printCaveats(terminal);
        try (Progress progress = Progress.on(terminal)) {
            SimReport report =
                    report(sides.get(0), sides.get(1), setting, options.plan(RunPlan.USUAL_PRECISION, progress));
            progress.finishWith(report, options.format());
            html.write(report, () -> reels(report, sides, setting), terminal);
        }
        return Exit.DONE;
    }

    private static List<Reel> reels(SimReport report, List<List<Fighter>> sides, Setting setting) {
        if (report instanceof ReplayReport one) {
            return Reels.ofReplay(one.data(), setting);
        }
        DuelResult result = report instanceof WhyReport answer ? answer.result() : ((DuelReport) report).data();
        return Reels.ofDuels(result.notable(), sides.get(0), sides.get(1), setting);
    }

    private SimReport report(List<Fighter> sideA, List<Fighter> sideB, Setting setting, RunPlan plan) {
        List<Fighter> fighters = Stream.concat(sideA.stream(), sideB.stream()).toList();
        if (replay != null) {
            Replay recording = Recorder.replay(sideA, sideB, setting, replay);
            List<String> notes = fighters.stream()
                    .flatMap(fighter -> Sections.notesOf(fighter.name(), fighter.notes()))
                    .distinct()
                    .toList();
            return new ReplayReport(recording, notes, setting.assumptions().used());
        }
        DuelResult result = Duels.run(sideA, sideB, setting, plan);
        return why == null ? new DuelReport(result) : new WhyReport(Why.explain(why, fighters, result), result);
    }
}

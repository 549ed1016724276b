package aiprof.cli.duel;

import aiprof.cli.common.Command;
import aiprof.cli.common.Exit;
import aiprof.cli.common.Terminal;
import aiprof.cli.html.HtmlOption;
import aiprof.cli.html.Reels;
import aiprof.cli.sim.CrashGate;
import aiprof.cli.sim.Progress;
import aiprof.cli.sim.SimOptions;
import aiprof.model.source.UsageException;
import aiprof.model.source.Words;
import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.batch.RunPlan;
import aiprof.simulator.contest.Practice;
import aiprof.simulator.range.TargetPattern;
import aiprof.simulator.result.RangeResult;
import aiprof.simulator.roster.Fighter;
import aiprof.simulator.senses.Start;
import aiprof.simulator.setup.Setting;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Tests one shooter's aim. */
@CommandLine.Command(
        name = "range",
        description = "Measure one shooter's aim at a moving target, by distance.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "",
            "The target cannot die. The shooter holds its ground and never runs out of clips.",
            "--duels counts the one-minute sessions at each distance.",
            "",
            "Example:",
            "  aiprof range sniper --in my-mod --target zigzag --set PredictAmount=0.5"
        })
public final class RangeCommand extends Command {
    @Parameters(paramLabel = "FIGHTER", description = "A fighter with a weapon, written as for duel.")
    String name = "";

    @Option(
            names = "--target",
            paramLabel = "PATTERN",
            description = "still, cross (default), circle, zigzag, charge, flee or jump.")
    TargetPattern target = TargetPattern.CROSS;

    @Option(
            names = "--speed",
            paramLabel = "U",
            description = "The target's speed in units a second. Default: 60, a run.")
    @Nullable
    Double speed;

    @Mixin
    SimOptions options = new SimOptions();

    @Mixin
    HtmlOption html = new HtmlOption();

    public RangeCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        if (speed != null && !(speed >= 0 && speed <= Assumptions.LIMIT)) {
            throw new UsageException("--speed must be from 0 to " + Assumptions.LIMIT + ".");
        }
        if (options.hasPrecision()) {
            throw new UsageException(
                    "--precision is for win rates. On the range, give the number of sessions with --duels.");
        }
        html.check();
        Setting setting = options.setting();
        if (setting.venue().isPresent() || setting.start() != Start.AWARE) {
            throw new UsageException(
                    "The range is open ground with a known target, so --arena and --start do not apply.");
        }
        List<List<Fighter>> sides = options.sides(List.of(name));
        if (sides.get(0).size() > 1) {
            throw new UsageException("The range takes one shooter, and " + Words.quote(name) + " is a group.");
        }
        if (!CrashGate.admits(sides, terminal)) {
            return Exit.GATE_FAILED;
        }
        options.printCaveats(terminal);
        try (Progress progress = Progress.on(terminal)) {
            RangeResult result = Practice.run(
                    sides.get(0).get(0),
                    setting,
                    target,
                    speed == null ? OptionalDouble.empty() : OptionalDouble.of(speed),
                    options.plan(RunPlan.USUAL_PRECISION, progress));
            RangeReport report = new RangeReport(result);
            progress.finishWith(report, options.format());
            html.write(report, () -> Reels.ofRange(result, sides.get(0).get(0), setting), terminal);
        }
        return Exit.DONE;
    }
}

package aiprof.cli.command.duel;

import aiprof.cli.command.ExitCode;
import aiprof.cli.command.Subcommand;
import aiprof.cli.command.simulation.HtmlOption;
import aiprof.cli.command.simulation.ProgressBar;
import aiprof.cli.command.simulation.SimulationOptions;
import aiprof.cli.report.Terminal;
import aiprof.cli.report.html.ReplaySelector;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.simulator.mind.range.TargetMovementPattern;
import aiprof.simulator.run.DuelRunSettings;
import aiprof.simulator.run.result.FiringRangeStatistics;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.study.FiringRangeStudy;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.senses.StartingAwareness;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Tests one shooter's aim. */
@CommandLine.Command(
        name = "range",
        description = "Measure one shooter's aim at a moving target, by distance.",
        sortOptions = false,
        abbreviateSynopsis = true,
        modelTransformer = FiringRangeCommand.RefusedOptionHider.class,
        footer = {
            "",
            "The target cannot die. The shooter holds its ground and never runs out of clips.",
            "--duels counts the one-minute sessions at each distance. The default is " + FiringRangeStudy.USUAL_SESSIONS
                    + ".",
            "",
            "Example:",
            "  aiprof range sniper --in my-mod --target zigzag --set PredictAmount=0.5"
        })
public final class FiringRangeCommand extends Subcommand {
    @Parameters(paramLabel = "FIGHTER", description = "A fighter with a weapon, written as for duel.")
    String name = "";

    @Option(
            names = "--target",
            paramLabel = "PATTERN",
            description = "still, cross (default), circle, zigzag, charge, flee or jump.")
    TargetMovementPattern target = TargetMovementPattern.CROSS;

    @Option(
            names = "--speed",
            paramLabel = "U",
            description = "The target's speed in units a second. Default: 60, a run.")
    @Nullable
    Double speed;

    @Mixin
    SimulationOptions options = new SimulationOptions(terminal);

    @Mixin
    HtmlOption html = new HtmlOption();

    public FiringRangeCommand(Terminal terminal) {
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
        FightSettings setting = options.setting();
        if (setting.venue().isPresent() || setting.start() != StartingAwareness.AWARE) {
            throw new UsageException(
                    "The range is open ground with a known target, so --arena and --start do not apply.");
        }
        List<List<Fighter>> sides = options.sides(List.of(name));
        if (sides.get(0).size() > 1) {
            throw new UsageException("The range takes one shooter, and " + EnglishWords.quote(name) + " is a group.");
        }
        if (!options.admits(sides)) {
            return ExitCode.GATE_FAILED;
        }

        try (ProgressBar progress = ProgressBar.on(terminal)) {
            FiringRangeStatistics result = FiringRangeStudy.run(
                    sides.get(0).get(0),
                    setting,
                    target,
                    speed == null ? OptionalDouble.empty() : OptionalDouble.of(speed),
                    options.plan(DuelRunSettings.USUAL_PRECISION, progress));
            FiringRangeReport report = new FiringRangeReport(result);
            progress.finishWith(report, options);
            html.write(report, () -> ReplaySelector.ofRange(result, sides.get(0).get(0), setting), terminal);
        }
        return ExitCode.DONE;
    }

    /** Keeps the refused options out of the help. They are still parsed, so that the refusal can say why. */
    static final class RefusedOptionHider implements CommandLine.IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec command) {
            for (String name : List.of("--precision", "--arena", "--start")) {
                OptionSpec option = command.findOption(name);
                command.remove(option).addOption(option.toBuilder().hidden(true).build());
            }
            return command;
        }
    }
}

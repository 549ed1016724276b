package aiprof.cli.command.playtest;

import aiprof.cli.command.ExitCode;
import aiprof.cli.command.Subcommand;
import aiprof.cli.command.simulation.HtmlOption;
import aiprof.cli.command.simulation.ProgressBar;
import aiprof.cli.command.simulation.SimulationOptions;
import aiprof.cli.command.simulation.TuningValidationFilter;
import aiprof.cli.report.Terminal;
import aiprof.cli.report.html.ReplaySelector;
import aiprof.simulator.run.DuelRunSettings;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.study.playtest.EnemyRoster;
import aiprof.simulator.study.playtest.PlaytestEnemy;
import aiprof.simulator.study.playtest.PlaytestPlan;
import aiprof.simulator.study.playtest.PlaytestResult;
import aiprof.simulator.study.playtest.PlaytestStudy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Plays a mod's enemies as the player would. */
@CommandLine.Command(
        name = "playtest",
        description = "Find what each enemy costs the player, what it tests, and how it can be cheated.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "",
            "--duels and --precision hold for each figure. The default is " + PlaytestPlan.USUAL_DUELS + " duels.",
            "Exits with 1 if an [[expect]] of aiprof.toml is broken, or cannot be measured.",
            "",
            "Examples:",
            "  aiprof playtest --in my-mod",
            "  aiprof playtest --level 1 --base path/to/Oni --html level1.html",
            "  aiprof playtest guard guard,count=2 boss --in-a-row"
        })
public final class PlaytestCommand extends Subcommand {
    @Parameters(
            paramLabel = "ENEMY",
            description = "Fighters or groups, written as for duel. Default: those that the mod adds or changes.")
    List<String> names = new ArrayList<>();

    @Option(names = "--level", paramLabel = "N", description = "Take this level's player, and all its enemies.")
    @Nullable
    Integer level;

    @Option(names = "--in-a-row", description = "Also fight the enemies in order, with nothing restored in between.")
    boolean inARow;

    @Option(
            names = "--player",
            paramLabel = "PARTS",
            description = "Change the player, as in weapon=pistol or class=default.")
    String playerParts = "";

    @Option(names = "--no-exploits", description = "Skip the search for exploits, which takes most of the time.")
    boolean noExploits;

    @Mixin
    SimulationOptions options = new SimulationOptions(terminal);

    @Mixin
    HtmlOption html = new HtmlOption();

    public PlaytestCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        html.check();
        FightSettings setting = options.setting();
        EnemyRoster roster = roster(setting);
        try (ProgressBar progress = ProgressBar.on(terminal)) {
            DuelRunSettings length = options.plan(DuelRunSettings.USUAL_PRECISION, progress);
            PlaytestPlan plan = new PlaytestPlan(
                    setting,
                    length.duels() > 0 || options.hasPrecision() ? length : length.withDuels(PlaytestPlan.USUAL_DUELS),
                    (level == null || names.isEmpty() ? "" : ",level=" + level)
                            + (playerParts.isBlank() ? "" : "," + playerParts.strip()),
                    !noExploits,
                    inARow);
            PlaytestStudy study = new PlaytestStudy(
                    options.resolver(), roster, options.project().expectations(), plan);
            if (!options.admits(study.sides())) {
                return ExitCode.GATE_FAILED;
            }
            PlaytestResult result = study.run(new TuningValidationFilter());
            PlaytestReport report = new PlaytestReport(result);
            progress.finishWith(report, options);
            html.write(report, () -> ReplaySelector.ofPlaytest(study.showcases(result), setting), terminal);
            return result.passed() ? ExitCode.DONE : ExitCode.GATE_FAILED;
        }
    }

    private EnemyRoster roster(FightSettings setting) {
        List<List<Fighter>> sides = options.sides(names);
        if (!names.isEmpty()) {
            return EnemyRoster.named(IntStream.range(0, names.size())
                    .mapToObj(i -> new PlaytestEnemy(names.get(i), sides.get(i)))
                    .toList());
        }
        return level == null
                ? EnemyRoster.ofMod(options.resolver(), setting)
                : EnemyRoster.ofLevel(options.resolver(), level, setting);
    }
}

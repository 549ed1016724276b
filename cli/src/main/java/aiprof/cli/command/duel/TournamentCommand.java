package aiprof.cli.command.duel;

import aiprof.cli.command.ExitCode;
import aiprof.cli.command.Subcommand;
import aiprof.cli.command.simulation.HtmlOption;
import aiprof.cli.command.simulation.ProgressBar;
import aiprof.cli.command.simulation.SimulationOptions;
import aiprof.cli.report.Terminal;
import aiprof.cli.report.html.ReplaySelector;
import aiprof.model.source.UsageException;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.study.Tournament;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Runs a round-robin tournament. */
@CommandLine.Command(
        name = "tournament",
        description = "Fight everyone against everyone, and rate them.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "",
            "--duels and --precision hold for each match. The default precision is 2 points.",
            "",
            "Examples:",
            "  aiprof tournament --in my-mod",
            "  aiprof tournament guard guard,weapon=none boss --format markdown"
        })
public final class TournamentCommand extends Subcommand {
    private static final int MOST_ENTRANTS = 200;

    @Parameters(
            paramLabel = "FIGHTER",
            description =
                    "Fighters or groups, written as for duel. Default: every character in the mod, or else in the game.")
    List<String> names = new ArrayList<>();

    @Mixin
    SimulationOptions options = new SimulationOptions(terminal);

    @Mixin
    HtmlOption html = new HtmlOption();

    public TournamentCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        html.check();
        FightSettings setting = options.setting();
        List<Tournament.Entry> entries = entries();
        if (entries.size() < 2 || entries.size() > MOST_ENTRANTS) {
            throw new UsageException("A tournament takes from 2 to " + MOST_ENTRANTS + " fighters, and "
                    + (names.isEmpty() ? "the files hold " : "this one has ") + entries.size()
                    + ". Name those that should take part.");
        }
        if (!options.admits(entries.stream().map(Tournament.Entry::side).toList())) {
            return ExitCode.GATE_FAILED;
        }

        try (ProgressBar progress = ProgressBar.on(terminal)) {
            TournamentReport report = new TournamentReport(
                    Tournament.run(entries, setting, options.plan(Tournament.USUAL_PRECISION, progress)));
            progress.finishWith(report, options);
            html.write(report, () -> ReplaySelector.ofTournament(report.data(), entries, setting), terminal);
        }
        return ExitCode.DONE;
    }

    private List<Tournament.Entry> entries() {
        List<List<Fighter>> sides = options.sides(names);
        return names.isEmpty()
                ? options.resolver().everyone().stream()
                        .map(fighter -> new Tournament.Entry(fighter.name(), List.of(fighter)))
                        .toList()
                : IntStream.range(0, names.size())
                        .mapToObj(i -> new Tournament.Entry(names.get(i), sides.get(i)))
                        .toList();
    }
}

package aiprof.cli.command.diff;

import aiprof.cli.command.simulation.FightOptions;
import aiprof.cli.command.simulation.ProgressBar;
import aiprof.cli.command.simulation.SimulationOptions;
import aiprof.cli.report.Terminal;
import aiprof.cli.report.simulation.SharedReportSections;
import aiprof.model.authoring.diff.ModDiff;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.names.PartnerLookup;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterResolver;
import aiprof.simulator.study.balance.BalanceChanges;
import aiprof.simulator.study.balance.BalanceComparison;
import aiprof.simulator.study.balance.BalanceLimits;
import aiprof.simulator.study.balance.BalanceScenario;
import aiprof.simulator.study.balance.BalanceStudy;
import aiprof.simulator.study.balance.ChangedFighter;
import aiprof.validators.runner.CrashCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of {@code diff --balance}, and the run that they ask for. */
final class BalanceOptions {
    private static final double POINTS = 100;
    private static final String PLAYER = PartnerLookup.PREFIX + "regular";

    @Option(
            names = "--balance",
            description = "Fight each changed fighter before and after, and report the shift in win rate.")
    boolean balance;

    @Option(
            names = "--max-shift",
            paramLabel = "POINTS",
            description =
                    "Exit with 1 if a win rate shifts by more, or a change cannot be measured. Implies --balance.")
    @Nullable
    Double maxShift;

    @Option(
            names = "--max-easier",
            paramLabel = "POINTS",
            description = "The same, only for shifts that make the game easier.")
    @Nullable
    Double maxEasier;

    @Option(
            names = "--max-harder",
            paramLabel = "POINTS",
            description = "The same, only for shifts that make the game harder.")
    @Nullable
    Double maxHarder;

    @Option(
            names = "--allow-unmeasured",
            description = "Let the limits pass although some changes could not be measured.")
    boolean allowUnmeasured;

    @Option(
            names = "--against",
            paramLabel = "FIGHTER",
            description =
                    "An opponent, as it is in OLD. Default: player:novice, player:regular and player:veteran. Implies --balance.")
    List<String> against = new ArrayList<>();

    @Mixin
    FightOptions fights = new FightOptions();

    boolean isWanted() {
        return balance || limits().isGate() || allowUnmeasured || !against.isEmpty();
    }

    /** Runs the comparison. If a fighter would crash the game, reports that and returns empty. */
    Optional<BalanceReport> run(
            ModDiff diff, FighterResolver oldMod, List<String> unmeasured, boolean compiles, Terminal terminal) {
        FightSettings setting = fights.setting(() -> oldMod);
        List<BalanceStudy.Opponent> chosen = against.stream()
                .map(name -> new BalanceStudy.Opponent(name, oldMod.side(name)))
                .toList();
        BalanceChanges found = BalanceChanges.of(diff, oldMod.fighter(PLAYER)).withUnmeasured(unmeasured);
        List<List<Fighter>> sides = Stream.concat(
                        chosen.stream().map(BalanceStudy.Opponent::side),
                        found.fighters().stream()
                                .map(fighter -> fighter.group()
                                        .map(ChangedFighter::after)
                                        .toList()))
                .toList();
        if (!SimulationOptions.admits(sides, terminal)) {
            return Optional.empty();
        }
        BalanceChanges changes = found.withoutCrashes(
                fighters -> !CrashCheck.findings(Fighter.profilesOf(fighters)).isEmpty());
        try (ProgressBar progress = ProgressBar.on(terminal)) {
            BalanceStudy study =
                    new BalanceStudy(oldMod, chosen, setting, fights.plan(BalanceStudy.USUAL_PRECISION, progress));
            BalanceComparison result = study.measure(changes, limits(), compiles);
            List<String> notes = changes.fighters().stream()
                    .flatMap(fighter -> Stream.concat(
                            Stream.of(fighter.after()),
                            study.opponents(fighter, BalanceScenario.DUEL).stream()
                                    .flatMap(opponent -> opponent.side().stream())))
                    .flatMap(fighter -> SharedReportSections.notesOf(fighter.name(), fighter.reportNotes()))
                    .distinct()
                    .toList();
            return Optional.of(new BalanceReport(
                    result, changes.unmeasured(), notes, setting.assumptions().used()));
        }
    }

    private BalanceLimits limits() {
        return new BalanceLimits(
                fraction("--max-shift", maxShift),
                fraction("--max-easier", maxEasier),
                fraction("--max-harder", maxHarder),
                allowUnmeasured);
    }

    private static Optional<Double> fraction(String option, @Nullable Double points) {
        if (points != null && !(points >= 0 && points <= POINTS)) {
            throw new UsageException(option + " is in percentage points, from 0 to 100.");
        }
        return Optional.ofNullable(points).map(given -> given / POINTS);
    }
}

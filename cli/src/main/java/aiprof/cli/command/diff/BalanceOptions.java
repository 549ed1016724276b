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
import aiprof.simulator.study.BalanceComparison;
import aiprof.simulator.study.ChangedFighter;
import aiprof.simulator.study.ChangedFighterFinder;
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

    @Option(
            names = "--balance",
            description = "Fight each changed fighter before and after, and report the shift in win rate.")
    boolean balance;

    @Option(
            names = "--max-shift",
            paramLabel = "POINTS",
            description = "Exit with 1 if a win rate shifts by more. Implies --balance.")
    @Nullable
    Double maxShift;

    @Option(
            names = "--against",
            paramLabel = "FIGHTER",
            description =
                    "An opponent, as it is in OLD. Default: player:novice, player:regular and player:veteran. Implies --balance.")
    List<String> against = new ArrayList<>();

    @Mixin
    FightOptions fights = new FightOptions();

    boolean isWanted() {
        return balance || maxShift != null || !against.isEmpty();
    }

    /**
     * Runs the comparison. If a fighter would crash the game, reports that and returns empty. The roster is that of the
     * OLD version.
     */
    Optional<BalanceReport> run(ModDiff diff, FighterResolver resolver, Terminal terminal) {
        if (maxShift != null && !(maxShift >= 0 && maxShift <= POINTS)) {
            throw new UsageException("--max-shift is in percentage points, from 0 to 100.");
        }
        FightSettings setting = fights.setting(() -> resolver);
        List<BalanceComparison.Opponent> opponents = (against.isEmpty()
                        ? PartnerLookup.STAND_INS.stream().map(name -> PartnerLookup.PREFIX + name)
                        : against.stream())
                .map(name -> new BalanceComparison.Opponent(name, resolver.side(name)))
                .toList();
        ChangedFighterFinder finder = ChangedFighterFinder.of(diff);
        if (!SimulationOptions.admits(
                Stream.concat(
                                opponents.stream().map(BalanceComparison.Opponent::side),
                                Stream.of(finder.changed().stream()
                                        .map(ChangedFighter::after)
                                        .toList()))
                        .toList(),
                terminal)) {
            return Optional.empty();
        }
        List<String> skipped = new ArrayList<>(finder.unmatched().stream()
                .map(name -> name + " is new, so there is nothing to compare it with.")
                .toList());
        if (!diff.notChecked().isEmpty()) {
            skipped.add("Some files could not be compared, so their effect is not measured.");
        }
        List<ChangedFighter> fought = new ArrayList<>();
        for (ChangedFighter changedFighter : finder.changed()) {
            if (CrashCheck.findings(Fighter.profilesOf(List.of(changedFighter.before())))
                    .isEmpty()) {
                fought.add(changedFighter);
            } else {
                skipped.add(changedFighter.after().name()
                        + " was not fought, because its old version would crash the game.");
            }
        }
        try (ProgressBar progress = ProgressBar.on(terminal)) {
            BalanceComparison result = BalanceComparison.measure(
                    fought,
                    opponents,
                    setting,
                    fights.plan(BalanceComparison.USUAL_PRECISION, progress),
                    Optional.ofNullable(maxShift).map(points -> points / POINTS));
            List<String> notes = Stream.concat(
                            fought.stream().map(ChangedFighter::after),
                            opponents.stream().flatMap(opponent -> opponent.side().stream()))
                    .flatMap(fighter -> SharedReportSections.notesOf(fighter.name(), fighter.notes()))
                    .distinct()
                    .toList();
            return Optional.of(new BalanceReport(
                    result, skipped, notes, setting.assumptions().used()));
        }
    }
}

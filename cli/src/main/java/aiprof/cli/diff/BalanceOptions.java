package aiprof.cli.diff;

import aiprof.cli.common.Terminal;
import aiprof.cli.sim.CrashGate;
import aiprof.cli.sim.FightOptions;
import aiprof.cli.sim.Progress;
import aiprof.cli.sim.Sections;
import aiprof.model.diff.ModDiff;
import aiprof.model.partner.Partners;
import aiprof.model.source.UsageException;
import aiprof.simulator.balance.Balance;
import aiprof.simulator.balance.Revision;
import aiprof.simulator.balance.Revisions;
import aiprof.simulator.roster.Roster;
import aiprof.simulator.setup.Setting;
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
    Optional<BalanceReport> run(ModDiff diff, Roster roster, Terminal terminal) {
        if (maxShift != null && !(maxShift >= 0 && maxShift <= POINTS)) {
            throw new UsageException("--max-shift is in percentage points, from 0 to 100.");
        }
        Setting setting = fights.setting(() -> roster);
        List<Balance.Opponent> opponents = (against.isEmpty()
                        ? Partners.STAND_INS.stream().map(name -> Partners.PREFIX + name)
                        : against.stream())
                .map(name -> new Balance.Opponent(name, roster.side(name)))
                .toList();
        Revisions revisions = Revisions.of(diff);
        if (!CrashGate.admits(
                Stream.concat(
                                opponents.stream().map(Balance.Opponent::side),
                                Stream.of(revisions.changed().stream()
                                        .map(Revision::after)
                                        .toList()))
                        .toList(),
                terminal)) {
            return Optional.empty();
        }
        List<String> skipped = new ArrayList<>(revisions.unmatched().stream()
                .map(name -> name + " is new, so there is nothing to compare it with.")
                .toList());
        if (!diff.notChecked().isEmpty()) {
            skipped.add("Some files could not be compared, so their effect is not measured.");
        }
        List<Revision> fought = new ArrayList<>();
        for (Revision revision : revisions.changed()) {
            if (CrashGate.crashes(List.of(List.of(revision.before()))).isEmpty()) {
                fought.add(revision);
            } else {
                skipped.add(revision.after().name() + " was not fought, because its old version would crash the game.");
            }
        }
        try (Progress progress = Progress.on(terminal)) {
            Balance result = Balance.measure(
                    fought,
                    opponents,
                    setting,
                    fights.plan(Balance.USUAL_PRECISION, progress),
                    Optional.ofNullable(maxShift).map(points -> points / POINTS));
            List<String> notes = Stream.concat(
                            fought.stream().map(Revision::after),
                            opponents.stream().flatMap(opponent -> opponent.side().stream()))
                    .flatMap(fighter -> Sections.notesOf(fighter.name(), fighter.notes()))
                    .distinct()
                    .toList();
            return Optional.of(new BalanceReport(
                    result, skipped, notes, setting.assumptions().used()));
        }
    }
}

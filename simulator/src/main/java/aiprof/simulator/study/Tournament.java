package aiprof.simulator.study;

import aiprof.simulator.run.DuelRunSettings;
import aiprof.simulator.run.WinRateRunner;
import aiprof.simulator.run.result.TournamentResult;
import aiprof.simulator.run.stats.EloRatings;
import aiprof.simulator.run.stats.Estimate;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.Matchup;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A round-robin tournament. Each match is the same run as a duel between its two entrants. */
public final class Tournament {
    /** Default precision of each match: two percentage points. A rating combines many matches. */
    public static final double USUAL_PRECISION = 0.02;

    private final List<Entry> entries;
    private final List<EloRatings.Match> matches = new ArrayList<>();

    /** An entrant, which may be a group. */
    public record Entry(String name, List<Fighter> side) {}

    private Tournament(List<Entry> entries) {
        this.entries = entries;
    }

    public static TournamentResult run(List<Entry> entries, FightSettings setting, DuelRunSettings plan) {
        Tournament tournament = new Tournament(entries);
        tournament.fight(setting, plan);
        long duels = tournament.matches.stream()
                .mapToLong(match -> match.sample().duels())
                .sum();
        return new TournamentResult(
                setting.seed(),
                duels,
                plan.monitor().wantsStop(),
                setting.arenaName(),
                setting.difficulty(),
                setting.start(),
                tournament.placings(),
                setting.assumptions().used());
    }

    private void fight(FightSettings setting, DuelRunSettings plan) {
        int size = entries.size();
        for (int first = 0; first < size; first++) {
            for (int second = first + 1; second < size && !plan.monitor().wantsStop(); second++) {
                plan.monitor().nextBatch(matches.size(), size * (size - 1) / 2);
                Matchup matchup = Matchup.compile(entries.get(first).side, entries.get(second).side, setting);
                matches.add(new EloRatings.Match(first, second, WinRateRunner.of(matchup, plan)));
            }
        }
    }

    /** The first entrant's matches run first, and they are enough to rate everyone. */
    private List<TournamentResult.Placing> placings() {
        int size = entries.size();
        List<Estimate> ratings = matches.size() >= size - 1 ? EloRatings.fit(size, matches) : List.of();
        List<Integer> order = IntStream.range(0, size)
                .boxed()
                .sorted(Comparator.comparingLong(
                        i -> ratings.isEmpty() ? 0 : -Math.round(ratings.get(i).value() * 1000)))
                .toList();
        return order.stream()
                .map(own -> {
                    Map<Integer, TournamentResult.Cell> cells = cellsOf(own);
                    double mean = cells.values().stream()
                            .mapToDouble(cell -> cell.winRate().value())
                            .average()
                            .orElse(0.5);
                    List<String> notes = entries.get(own).side.stream()
                            .flatMap(fighter -> fighter.reportNotes().stream())
                            .distinct()
                            .toList();
                    return new TournamentResult.Placing(
                            entries.get(own).name,
                            ratings.isEmpty() ? Optional.empty() : Optional.of(ratings.get(own)),
                            mean,
                            order.stream()
                                    .map(other -> Optional.ofNullable(cells.get(other)))
                                    .toList(),
                            notes);
                })
                .toList();
    }

    private Map<Integer, TournamentResult.Cell> cellsOf(int own) {
        Map<Integer, TournamentResult.Cell> cells = new TreeMap<>();
        for (EloRatings.Match match : matches) {
            if (match.first() == own || match.second() == own) {
                int other = match.first() + match.second() - own;
                Estimate rate = match.sample().estimate();
                cells.put(
                        other,
                        new TournamentResult.Cell(
                                entries.get(other).name,
                                match.sample().duels(),
                                match.first() == own ? rate : rate.complement()));
            }
        }
        return cells;
    }
}

package aiprof.cli.report.html;

import aiprof.cli.report.ControlCharacterEscaper;
import aiprof.model.source.NumberText;
import aiprof.simulator.run.DuelRunSettings;
import aiprof.simulator.run.replay.Replay;
import aiprof.simulator.run.replay.ReplayRecorder;
import aiprof.simulator.run.result.FiringRangeStatistics;
import aiprof.simulator.run.result.NotableDuel;
import aiprof.simulator.run.result.TournamentResult;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FiringRangeSetup;
import aiprof.simulator.study.DuelStudy;
import aiprof.simulator.study.Tournament;
import aiprof.simulator.study.playtest.PlaytestStudy;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses and records the replays of each kind of run. */
public final class ReplaySelector {
    private static final int MOST_MATCHES = 8;

    /** A tournament keeps no per-duel outcomes, so this many duels of a match are rerun to find a typical one. */
    private static final long DUELS_SEARCHED = 32;

    private ReplaySelector() {}

    /** The typical duel, and the extremes. */
    public static List<EmbeddedReplay> ofDuels(
            List<NotableDuel> duels, List<Fighter> sideA, List<Fighter> sideB, FightSettings setting) {
        return duels.stream()
                .map(duel -> reel(duel.title(), ReplayRecorder.replay(sideA, sideB, setting, duel.duel()), setting))
                .toList();
    }

    public static List<EmbeddedReplay> ofReplay(Replay replay, FightSettings setting) {
        return List.of(reel("duel " + replay.duel(), replay, setting));
    }

    /** Replays of the first session at each distance at which the shooter fired, or at all if it never fired. */
    public static List<EmbeddedReplay> ofRange(FiringRangeStatistics result, Fighter shooter, FightSettings setting) {
        FiringRangeSetup setup = FiringRangeSetup.compile(shooter, setting, result.target(), result.speed());
        return result.distances().stream()
                .filter(stand -> stand.aim().isPresent() || result.aim().isEmpty())
                .map(stand -> new EmbeddedReplay(
                        NumberText.brief(stand.distance()) + " u",
                        "The first session at this distance",
                        ReplayRecorder.session(result.name(), setup.at(stand.distance())),
                        Optional.empty()))
                .toList();
    }

    /** A typical duel of each of the leading entrants against the next in the ranking. */
    public static List<EmbeddedReplay> ofTournament(
            TournamentResult result, List<Tournament.Entry> entries, FightSettings setting) {
        List<String> ranking =
                result.fighters().stream().map(TournamentResult.Placing::name).toList();
        List<Integer> ranked = IntStream.range(0, entries.size())
                .boxed()
                .sorted(Comparator.comparingInt(
                        entry -> ranking.indexOf(entries.get(entry).name())))
                .toList();
        return IntStream.range(0, Math.min(ranked.size() - 1, MOST_MATCHES))
                .boxed()
                .flatMap(place -> result.fighters().get(place).against().get(place + 1).stream()
                        .flatMap(match -> typical(
                                entries.get(Math.min(ranked.get(place), ranked.get(place + 1))),
                                entries.get(Math.max(ranked.get(place), ranked.get(place + 1))),
                                match.duels(),
                                setting)))
                .toList();
    }

    /** A typical duel of each of the first few fights. */
    public static List<EmbeddedReplay> ofPlaytest(List<PlaytestStudy.Showcase> fights, FightSettings setting) {
        return fights.stream()
                .limit(2 * MOST_MATCHES)
                .flatMap(fight -> typical(fight.player(), fight.enemy(), DUELS_SEARCHED, setting))
                .toList();
    }

    private static Stream<EmbeddedReplay> typical(
            Tournament.Entry first, Tournament.Entry second, long duels, FightSettings setting) {
        DuelRunSettings plan = DuelRunSettings.exactly(Math.min(duels, DUELS_SEARCHED), 1);
        return DuelStudy.run(first.side(), second.side(), setting, plan).notable().stream()
                .limit(1)
                .map(duel -> reel(
                        first.name() + " against " + second.name(),
                        ReplayRecorder.replay(first.side(), second.side(), setting, duel.duel()),
                        setting));
    }

    private static EmbeddedReplay reel(String title, Replay replay, FightSettings setting) {
        return new EmbeddedReplay(
                ControlCharacterEscaper.of(title),
                "Duel " + replay.duel() + " of seed " + replay.seed(),
                replay,
                setting.venue().map(arena -> EmbeddedReplay.Room.of(arena.plan())));
    }
}

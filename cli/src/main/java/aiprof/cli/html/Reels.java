package aiprof.cli.html;

import aiprof.cli.common.PlainText;
import aiprof.simulator.batch.RunPlan;
import aiprof.simulator.contest.Duels;
import aiprof.simulator.contest.Tournament;
import aiprof.simulator.insight.Figures;
import aiprof.simulator.replay.Recorder;
import aiprof.simulator.replay.Replay;
import aiprof.simulator.result.Notable;
import aiprof.simulator.result.RangeResult;
import aiprof.simulator.result.TournamentResult;
import aiprof.simulator.roster.Fighter;
import aiprof.simulator.setup.Drill;
import aiprof.simulator.setup.Setting;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses and records the replays of each kind of run. */
public final class Reels {
    private static final int MOST_MATCHES = 8;

    /** A tournament keeps no per-duel outcomes, so this many duels of a match are rerun to find a typical one. */
    private static final long DUELS_SEARCHED = 32;

    private Reels() {}

    /** The typical duel, and the extremes. */
    public static List<Reel> ofDuels(List<Notable> duels, List<Fighter> sideA, List<Fighter> sideB, Setting setting) {
        return duels.stream()
                .map(duel -> reel(duel.title(), Recorder.replay(sideA, sideB, setting, duel.duel()), setting))
                .toList();
    }

    public static List<Reel> ofReplay(Replay replay, Setting setting) {
        return List.of(reel("duel " + replay.duel(), replay, setting));
    }

    /** Replays of the first session at each distance at which the shooter fired, or at all if it never fired. */
    public static List<Reel> ofRange(RangeResult result, Fighter shooter, Setting setting) {
        Drill drill = Drill.compile(shooter, setting, result.target(), result.speed());
        return result.distances().stream()
                .filter(stand -> stand.aim().isPresent() || result.aim().isEmpty())
                .map(stand -> new Reel(
                        Figures.brief(stand.distance()) + " u",
                        "The first session at this distance",
                        Recorder.session(result.name(), drill.at(stand.distance())),
                        Optional.empty()))
                .toList();
    }

    /** A typical duel of each of the leading entrants against the next in the ranking. */
    public static List<Reel> ofTournament(TournamentResult result, List<Tournament.Entry> entries, Setting setting) {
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

    private static Stream<Reel> typical(Tournament.Entry first, Tournament.Entry second, long duels, Setting setting) {
        RunPlan plan = RunPlan.exactly(Math.min(duels, DUELS_SEARCHED), 1);
        return Duels.run(first.side(), second.side(), setting, plan).notable().stream()
                .limit(1)
                .map(duel -> reel(
                        first.name() + " against " + second.name(),
                        Recorder.replay(first.side(), second.side(), setting, duel.duel()),
                        setting));
    }

    private static Reel reel(String title, Replay replay, Setting setting) {
        return new Reel(
                PlainText.of(title),
                "Duel " + replay.duel() + " of seed " + replay.seed(),
                replay,
                setting.venue().map(venue -> Reel.Room.of(venue.plan())));
    }
}

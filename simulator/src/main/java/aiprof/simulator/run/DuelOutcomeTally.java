package aiprof.simulator.run;

import aiprof.simulator.run.result.DrawReasonCount;
import aiprof.simulator.run.result.NotableDuel;
import aiprof.simulator.run.stats.DistributionSummary;
import aiprof.simulator.run.stats.MeasurementHistogram;
import aiprof.simulator.world.DuelOutcome;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.SimMath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How duels ended, how long they took, and which are worth replaying. */
public final class DuelOutcomeTally {
    /** The typical duel is chosen from at most this many, to bound memory. */
    private static final int REMEMBERED = 512;

    private static final Comparator<Ending> QUICKEST =
            Comparator.comparingInt(Ending::frames).thenComparingLong(Ending::duel);
    private static final Comparator<Ending> LONGEST =
            Comparator.comparingInt((Ending ending) -> -ending.frames).thenComparingLong(Ending::duel);

    private final MeasurementHistogram[] secondsToWin = {new MeasurementHistogram(), new MeasurementHistogram()};
    private final Map<String, Long> drawReasons = new TreeMap<>();
    private final List<Ending> earliest = new ArrayList<>();
    private final Map<DuelOutcome, Ending> quickest = new EnumMap<>(DuelOutcome.class);
    private @Nullable Ending longest;
    private long frames;

    private record Ending(long duel, DuelOutcome outcome, int frames) {
        NotableDuel as(String title) {
            return new NotableDuel(title, duel + 1, outcome, frames);
        }
    }

    void add(long duel, DuelOutcome outcome, Fight fight) {
        Ending ending = new Ending(duel, outcome, fight.frame());
        frames += ending.frames;
        if (outcome.isDraw()) {
            drawReasons.merge(DrawExplainer.reason(outcome, fight), 1L, Long::sum);
        } else {
            secondsToWin[outcome == DuelOutcome.A_WINS ? 0 : 1].add((double) ending.frames / SimMath.FRAMES_PER_SECOND);
        }
        if (duel < REMEMBERED) {
            earliest.add(ending);
        }
        keepIfExtreme(ending);
    }

    void addAll(DuelOutcomeTally other) {
        frames += other.frames;
        secondsToWin[0].addAll(other.secondsToWin[0]);
        secondsToWin[1].addAll(other.secondsToWin[1]);
        other.drawReasons.forEach((reason, count) -> drawReasons.merge(reason, count, Long::sum));
        earliest.addAll(other.earliest);
        other.quickest.values().forEach(this::keepIfExtreme);
        Optional.ofNullable(other.longest).ifPresent(this::keepIfExtreme);
    }

    public long frames() {
        return frames;
    }

    public long wins(int side) {
        return secondsToWin[side].count();
    }

    public Optional<DistributionSummary> timeToKill(int side) {
        return wins(side) == 0 ? Optional.empty() : Optional.of(secondsToWin[side].distributionSummary());
    }

    public List<DrawReasonCount> drawReasons() {
        return drawReasons.entrySet().stream()
                .map(entry -> new DrawReasonCount(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparingLong(reason -> -reason.duels()))
                .toList();
    }

    public List<NotableDuel> notable() {
        return Stream.of(
                        typical().map(ending -> ending.as("typical")),
                        Optional.ofNullable(quickest.get(DuelOutcome.A_WINS))
                                .map(ending -> ending.as("A's quickest win")),
                        Optional.ofNullable(quickest.get(DuelOutcome.B_WINS))
                                .map(ending -> ending.as("B's quickest win")),
                        Optional.ofNullable(longest).map(ending -> ending.as("longest")))
                .flatMap(Optional::stream)
                .toList();
    }

    /** The duel of median length among those with the commonest outcome. */
    private Optional<Ending> typical() {
        return Arrays.stream(DuelOutcome.values())
                .map(outcome -> earliest.stream()
                        .filter(ending -> ending.outcome == outcome)
                        .sorted(QUICKEST)
                        .toList())
                .filter(alike -> !alike.isEmpty())
                .max(Comparator.comparingInt(List::size))
                .map(alike -> alike.get(alike.size() / 2));
    }

    private void keepIfExtreme(Ending ending) {
        quickest.merge(ending.outcome, ending, (kept, other) -> QUICKEST.compare(kept, other) <= 0 ? kept : other);
        if (longest == null || LONGEST.compare(ending, longest) < 0) {
            longest = ending;
        }
    }
}

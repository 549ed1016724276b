package aiprof.simulator.run;

import aiprof.simulator.run.stats.MirroredPairSample;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Runs duels 0, 1, 2 and so on, in mirrored pairs. Threads take them in any order, but results are examined only
 * between stages, so the thread count does not affect them.
 *
 * <p>The stopping rule looks only at the width of the interval and never at which side is ahead, and it looks just a few times. That is why the interval keeps its coverage.
 */
public final class DuelBatchRunner<S extends DuelWorker> {
    private static final int FIRST_STAGE = 512;
    private static final int LEAST_STAGE = 128;
    private static final int MOST_GROWTH = 3;
    private static final int DUELS_PER_CLAIM = 4;
    private static final int PROGRESS_MILLISECONDS = 100;

    private final DuelRunSettings plan;
    private final List<S> workers = Collections.synchronizedList(new ArrayList<>());
    private final ThreadLocal<S> ownStation;
    private final AtomicLong next = new AtomicLong();

    /**
     * The result of a run.
     *
     * @param stations one for each thread, holding whatever it tallied
     * @param cutShort whether the monitor stopped it early
     */
    public record Result<S>(MirroredPairSample sample, List<S> stations, boolean cutShort) {}

    @SuppressWarnings(
            "ThreadLocalUsage") // The threads end with the batch. Each allocates its own station, so they share no
    // cache lines.
    private DuelBatchRunner(Supplier<S> newStation, DuelRunSettings plan) {
        this.plan = plan;
        ownStation = ThreadLocal.withInitial(() -> {
            S station = newStation.get();
            workers.add(station);
            return station;
        });
    }

    public static <S extends DuelWorker> Result<S> run(Supplier<S> newStation, DuelRunSettings plan) {
        ExecutorService threads = Executors.newFixedThreadPool(plan.threads());
        try {
            return new DuelBatchRunner<>(newStation, plan).runOn(threads);
        } finally {
            threads.shutdownNow();
        }
    }

    private Result<S> runOn(ExecutorService threads) {
        long planned = plan.duels() > 0 ? plan.duels() : FIRST_STAGE;
        MirroredPairSample sample = stage(threads, 0, planned);
        while (sample.duels() == planned
                && plan.duels() == 0
                && sample.estimate().halfWidth() > plan.precision()) {
            planned = Math.min(
                    Math.max(2 * sample.pairsFor(plan.precision()), planned + LEAST_STAGE), planned * MOST_GROWTH);
            sample = sample.plus(stage(threads, sample.duels(), planned));
        }
        return new Result<>(sample, List.copyOf(workers), sample.duels() < planned);
    }

    private MirroredPairSample stage(ExecutorService threads, long first, long end) {
        next.set(first);
        List<Future<MirroredPairSample>> shifts = IntStream.range(
                        0, (int) Math.min(plan.threads(), 1 + (end - first - 1) / DUELS_PER_CLAIM))
                .mapToObj(unused -> threads.submit(() -> work(end)))
                .toList();
        return shifts.stream()
                .map(shift -> await(shift, end))
                .reduce(MirroredPairSample::plus)
                .orElseThrow();
    }

    /** A thread always finishes the duels it claims, so even an interrupted run has no gaps in its duels. */
    private MirroredPairSample work(long end) {
        S station = ownStation.get();
        MirroredPairSample sample = station.newSample();
        do {
            long first = next.getAndAdd(DUELS_PER_CLAIM);
            if (first >= end) {
                break;
            }
            for (long duel = first; duel < Math.min(first + DUELS_PER_CLAIM, end); duel += 2) {
                boolean whole = duel + 1 < end;
                sample.add(station.score(duel) + (whole ? station.score(duel + 1) : 0), whole ? 2 : 1);
            }
        } while (!plan.monitor().wantsStop() && !Thread.currentThread().isInterrupted());
        return sample;
    }

    private MirroredPairSample await(Future<MirroredPairSample> shift, long end) {
        while (true) {
            try {
                return shift.get(PROGRESS_MILLISECONDS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException stillFighting) {
                plan.monitor().progress(Math.min(next.get(), end), end);
            } catch (ExecutionException failure) {
                throw failure.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(failure);
            } catch (InterruptedException interruption) {
                Thread.currentThread().interrupt();
                throw new IllegalStateException(interruption);
            }
        }
    }
}

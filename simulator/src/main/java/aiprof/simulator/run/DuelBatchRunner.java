package aiprof.simulator.run;

import aiprof.simulator.run.stats.MirroredPairSample;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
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

    /** Shared by all batches, since a study may run thousands of them, each shorter than the start of a thread. */
    private static final ExecutorService THREADS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "duels");
        thread.setDaemon(true);
        return thread;
    });

    private final Supplier<S> newWorker;
    private final DuelRunSettings plan;
    private final Queue<S> idleWorkers = new ConcurrentLinkedQueue<>();
    private final AtomicLong next = new AtomicLong();

    /**
     * The result of a run.
     *
     * @param workers at most one for each thread, holding whatever it tallied
     * @param cutShort whether the monitor stopped it early
     */
    public record Result<S>(MirroredPairSample sample, List<S> workers, boolean cutShort) {}

    private DuelBatchRunner(Supplier<S> newWorker, DuelRunSettings plan) {
        this.newWorker = newWorker;
        this.plan = plan;
    }

    public static <S extends DuelWorker> Result<S> run(Supplier<S> newWorker, DuelRunSettings plan) {
        return new DuelBatchRunner<>(newWorker, plan).runStages();
    }

    private Result<S> runStages() {
        long planned = plan.duels() > 0 ? plan.duels() : FIRST_STAGE;
        MirroredPairSample sample = stage(0, planned);
        while (sample.duels() == planned
                && plan.duels() == 0
                && sample.estimate().halfWidth() > plan.precision()) {
            planned = Math.min(
                    Math.max(2 * sample.pairsFor(plan.precision()), planned + LEAST_STAGE), planned * MOST_GROWTH);
            sample = sample.plus(stage(sample.duels(), planned));
        }
        return new Result<>(sample, List.copyOf(idleWorkers), sample.duels() < planned);
    }

    private MirroredPairSample stage(long first, long end) {
        next.set(first);
        List<Future<MirroredPairSample>> shares = IntStream.range(
                        0, (int) Math.min(plan.threads(), 1 + (end - first - 1) / DUELS_PER_CLAIM))
                .mapToObj(unused -> THREADS.submit(() -> work(end)))
                .toList();
        try {
            return shares.stream()
                    .map(share -> await(share, end))
                    .reduce(MirroredPairSample::plus)
                    .orElseThrow();
        } finally {
            // After a failure, the other threads must not fight on.
            shares.forEach(share -> share.cancel(true));
        }
    }

    /** A thread always finishes the duels it claims, so even an interrupted run has no gaps in its duels. */
    private MirroredPairSample work(long end) {
        S worker = Objects.requireNonNullElseGet(idleWorkers.poll(), newWorker);
        MirroredPairSample sample = worker.newSample();
        do {
            long first = next.getAndAdd(DUELS_PER_CLAIM);
            if (first >= end) {
                break;
            }
            for (long duel = first; duel < Math.min(first + DUELS_PER_CLAIM, end); duel += 2) {
                boolean whole = duel + 1 < end;
                sample.add(worker.score(duel) + (whole ? worker.score(duel + 1) : 0), whole ? 2 : 1);
            }
        } while (!plan.monitor().wantsStop() && !Thread.currentThread().isInterrupted());
        idleWorkers.add(worker);
        return sample;
    }

    private MirroredPairSample await(Future<MirroredPairSample> share, long end) {
        while (true) {
            try {
                return share.get(PROGRESS_MILLISECONDS, TimeUnit.MILLISECONDS);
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

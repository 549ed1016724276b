package aiprof.model.format.patch;

import java.time.Duration;

/**
 * The time and size limits for one run's patches. Each selector has a small time limit of its own, and all share a
 * reserve.
 */
public final class PatchBudget {
    private static final int MOST_WRITTEN = 8 << 20;
    private static final long EACH = Duration.ofMillis(500).toNanos();
    private static final Duration RESERVE = Duration.ofSeconds(4);

    private long written;
    private long reserve;
    private long started;

    public PatchBudget() {
        this(RESERVE);
    }

    PatchBudget(Duration reserve) {
        this.reserve = reserve.toNanos();
    }

    static void checkSize(long characters) throws PatchDirectiveException {
        if (characters > MOST_WRITTEN) {
            throw PatchDirectiveException.pastLimit(
                    "This directive takes the patches past the limit of " + (MOST_WRITTEN >> 20)
                            + " MB written in all.",
                    "Select fewer elements.");
        }
    }

    void write(long characters) throws PatchDirectiveException {
        checkSize(written + characters);
        written += characters;
    }

    void begin() {
        started = System.nanoTime();
    }

    boolean isSpent() {
        return overtime() > reserve;
    }

    void end() {
        reserve = Math.max(0, reserve - Math.max(0, overtime()));
    }

    private long overtime() {
        return System.nanoTime() - started - EACH;
    }
}

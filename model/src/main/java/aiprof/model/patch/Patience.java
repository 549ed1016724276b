package aiprof.model.patch;

import java.time.Duration;

/** The time that selectors may take. Each has a little of its own, and all those of a run share a reserve. */
public final class Patience {
    private static final long EACH = Duration.ofMillis(500).toNanos();
    private static final Duration RESERVE = Duration.ofSeconds(4);

    private long reserve;
    private long started;

    public Patience() {
        this(RESERVE);
    }

    Patience(Duration reserve) {
        this.reserve = reserve.toNanos();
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

package aiprof.simulator.mind.oni;

/** The damage taken in one flurry of hits. */
final class RecentDamage {
    private final int keptFrames;
    private final long drain;
    private final int drainFrames;
    private long total;
    private int lastFrame;

    /** It is kept for some frames after the last hit, and then drains by an amount at an interval. */
    RecentDamage(int keptFrames, int drain, int drainFrames) {
        this.keptFrames = keptFrames;
        this.drain = drain;
        this.drainFrames = drainFrames;
    }

    void clear() {
        total = 0;
    }

    void add(int damage, int now) {
        total = amount(now) + damage;
        lastFrame = now;
    }

    long amount(int now) {
        return Math.max(0, total - drain * (Math.max(0, now - lastFrame - keptFrames) / drainFrames));
    }
}

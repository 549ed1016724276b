package aiprof.simulator.mind.oni;

/** The damage taken in one flurry of hits. */
final class RecentDamage {
    private static final int MEMORY_FRAMES = 75;

    private long total;
    private int lastFrame;

    void clear() {
        total = 0;
    }

    void add(int damage, int now) {
        total = amount(now) + damage;
        lastFrame = now;
    }

    long amount(int now) {
        return now - lastFrame > MEMORY_FRAMES ? 0 : total;
    }
}

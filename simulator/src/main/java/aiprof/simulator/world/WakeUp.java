package aiprof.simulator.world;

/**
 * When a piece of per-frame work is next needed. This is the only way in which a fight skips work.
 *
 * <p>The work ends by saying how long it can sleep, and whatever could give it something to do sooner wakes it. Running
 * it while it sleeps must change nothing, which {@link Fight#skipNothing} lets a test check.
 */
public final class WakeUp {
    private final Fight fight;
    private int dueFrame;

    WakeUp(Fight fight) {
        this.fight = fight;
    }

    /** Whether the work is to be done on this frame. */
    public boolean isDue() {
        return !isAsleep() || fight.skipsNothing();
    }

    public boolean isAsleep() {
        return fight.frame() < dueFrame;
    }

    /** Sleeps until woken, or until the next duel. */
    public void sleep() {
        dueFrame = Integer.MAX_VALUE;
    }

    public void sleepUntil(int frame) {
        dueFrame = frame;
    }

    public void wake() {
        dueFrame = 0;
    }

    /** Makes sure that the work is done so many frames from now, and after. */
    public void wakeIn(int frames) {
        dueFrame = Math.min(dueFrame, fight.frame() + frames);
    }
}

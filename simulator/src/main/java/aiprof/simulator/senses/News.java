package aiprof.simulator.senses;

import org.jspecify.annotations.Nullable;

/** The strongest stimulus that an AI has noticed since its last update. */
public final class News {
    private @Nullable Stimulus stimulus;
    private @Nullable Contact contact;
    private double x;
    private double z;
    private boolean startling;

    News() {}

    /** Null if nothing has happened. */
    public @Nullable Stimulus stimulus() {
        return stimulus;
    }

    /** The enemy that caused the stimulus; null if it came from an ally. */
    public @Nullable Contact contact() {
        return contact;
    }

    /** With {@link #z}, where it came from. */
    public double x() {
        return x;
    }

    public double z() {
        return z;
    }

    public boolean isStartling() {
        return startling;
    }

    public void clear() {
        stimulus = null;
        startling = false;
    }

    void add(Stimulus noticed, @Nullable Contact cause, double atX, double atZ, boolean startles) {
        startling |= startles;
        int rank = stimulus == null ? 1 : noticed.compareTo(stimulus);
        if (rank > 0 || (rank == 0 && cause != null)) {
            stimulus = noticed;
            contact = cause;
            x = atX;
            z = atZ;
        }
    }
}

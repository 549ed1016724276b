package aiprof.simulator.world.senses;

import org.jspecify.annotations.Nullable;

/** The strongest stimulus that an AI has noticed since its last update. */
public final class StrongestStimulus {
    private @Nullable StimulusType stimulus;
    private @Nullable EnemyContact contact;
    private double x;
    private double z;
    private boolean startling;

    StrongestStimulus() {}

    /** Null if nothing has happened. */
    public @Nullable StimulusType stimulus() {
        return stimulus;
    }

    /** The enemy that caused the stimulus; null if it came from an ally. */
    public @Nullable EnemyContact contact() {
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

    void add(StimulusType noticed, @Nullable EnemyContact cause, double atX, double atZ, boolean startles) {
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

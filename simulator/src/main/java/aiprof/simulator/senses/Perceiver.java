package aiprof.simulator.senses;

import aiprof.simulator.core.Body;
import aiprof.simulator.math.Vec3;

/** A mind that sounds can reach and whose view a replay can draw. */
public interface Perceiver {
    /** What the radius of a sound is multiplied by for this listener. */
    double earshot();

    /** A sound that was made at the given place, and that gives the source away, has reached it. */
    void hear(Stimulus sound, Body source, double x, double z);

    /** Whether a blow or a roll could tell it anything new. */
    default boolean isListening() {
        return true;
    }

    VisionField visionField();

    /** Gives the unit direction that it looks in. */
    Vec3 lookDirection(Vec3 result);

    /** Whether it has been invisible for long enough that nobody can see it. */
    default boolean isHidden() {
        return false;
    }
}

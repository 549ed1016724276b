package aiprof.simulator.world.senses;

import aiprof.simulator.world.Body;
import aiprof.simulator.world.terrain.Vec3;
import org.jspecify.annotations.Nullable;

/** A mind that can hear sounds and whose field of view a replay can draw. */
public interface PerceivingMind {
    /** What the radius of a sound is multiplied by for this listener. */
    double earshot();

    /** Called when this mind hears a sound made at the given position, which reveals the source. */
    void hear(StimulusType sound, Body source, double x, double z);

    /**
     * Called when this mind hears a shot or a blow at the given position.
     *
     * @param other the target or victim
     */
    default void hearClash(StimulusType sound, Body maker, @Nullable Body other, double x, double z) {
        hear(sound, maker, x, z);
    }

    VisionField visionField();

    /** Gives the unit direction that it looks in. */
    Vec3 lookDirection(Vec3 result);
}

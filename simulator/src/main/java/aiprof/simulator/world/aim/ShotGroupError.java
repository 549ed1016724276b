package aiprof.simulator.world.aim;

import aiprof.simulator.world.terrain.Vec3;
import org.apache.commons.rng.UniformRandomProvider;

/** An aim offset that drifts randomly from shot to shot and is added to the predicted point. */
public final class ShotGroupError {
    private final Vec3 offset = new Vec3();

    /** The half-width of the fresh error on each axis after a shot at this distance. */
    public static double spread(WeaponSkillSpec skill, double distance) {
        return skill.groupError() * distance / 100;
    }

    public void reset() {
        offset.set(0, 0, 0);
    }

    public void shoot(WeaponSkillSpec skill, double distance, UniformRandomProvider random) {
        double spread = spread(skill, distance);
        offset.scale(skill.groupDecay());
        offset.x += spread * (2 * random.nextDouble() - 1);
        offset.y += spread * (2 * random.nextDouble() - 1);
        offset.z += spread * (2 * random.nextDouble() - 1);
    }

    public Vec3 offset() {
        return offset;
    }
}

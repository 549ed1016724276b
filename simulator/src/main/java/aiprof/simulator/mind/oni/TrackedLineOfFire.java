package aiprof.simulator.mind.oni;

import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.terrain.Vec3;

/** One line of fire, relative to the dodging AI. The instance is reused for each test. */
final class TrackedLineOfFire {
    private static final int SPREAD_FRAMES = 20;
    private static final int PROJECTILE_FRAMES = 45;
    private static final double PROJECTILE_HORIZON_SECONDS = 50.0 / SimMath.FRAMES_PER_SECOND;
    private static final double GREATEST_DANGER = 0.8;
    private static final double LEAST_DANGER = 0.3;

    /** The unit direction of the fire; zero for a projectile that is resting or leaving. */
    final Vec3 axis = new Vec3();

    /** From the nearest point of the axis to the pelvis. */
    final Vec3 offAxis = new Vec3();

    double danger;
    int memoryFrames;

    /**
     * Sets this to a gun's firing spread; false if the pelvis is outside it.
     *
     * @param widening the growth of the cone's radius for each unit of distance
     * @param width the cone's radius at the gun, plus the radius of the body
     */
    public boolean setToSpread(Vec3 gun, Vec3 direction, double length, double width, double widening, Vec3 pelvis) {
        double distance = offAxis.setBetween(gun, pelvis).length();
        double along = offAxis.dot(axis.set(direction));
        double radius = width + distance * widening;
        double fromAxis = offAxis.addScaled(axis, -along).length();
        danger = GREATEST_DANGER
                - (GREATEST_DANGER - LEAST_DANGER) * SimMath.saturate((fromAxis - 0.6 * radius) / (0.4 * radius));
        memoryFrames = SPREAD_FRAMES;
        return distance <= length && along > 0 && fromAxis <= radius;
    }

    /**
     * Sets this to a projectile's path. It is a danger if it is within the radius of the pelvis, or will have passed
     * through that sphere soon.
     */
    public boolean setToProjectile(Vec3 position, Vec3 velocity, double radius, Vec3 pelvis) {
        boolean inside = offAxis.setBetween(position, pelvis).lengthSquared() <= radius * radius;
        double along = axis.set(velocity).normalize() ? offAxis.dot(axis) : 0;
        if (along > 0) {
            offAxis.addScaled(axis, -along);
        } else {
            axis.set(0, 0, 0);
        }
        double miss = offAxis.length();
        danger = SimMath.clamp((radius - miss) / 10, LEAST_DANGER, GREATEST_DANGER);
        memoryFrames = PROJECTILE_FRAMES;
        return inside
                || (along > 0
                        && along + Math.sqrt(radius * radius - miss * miss)
                                <= velocity.length() * PROJECTILE_HORIZON_SECONDS);
    }
}

package aiprof.simulator.world.aim;

import aiprof.simulator.world.terrain.Vec3;

/**
 * The low ballistic arc that the AI uses to aim a lobbed shot.
 *
 * @param speed the total launch speed that it believes in, in units a second; not above 0 for a straight shot
 * @param gravity the gravity that it believes in, in units a second squared
 */
public record Ballistics(double speed, double gravity) {
    public static final Ballistics STRAIGHT = new Ballistics(0, 0);

    public boolean lobs() {
        return speed > 0;
    }

    /** Flight time in seconds for a squared horizontal distance and a rise; NaN if there is no arc. */
    public double flightTime(double levelSquared, double rise) {
        double energy = speed * speed - gravity * rise;
        double spare = energy * energy - gravity * gravity * (levelSquared + rise * rise);
        return Math.sqrt(2 * (energy - Math.sqrt(spare))) / Math.abs(gravity);
    }

    /** Replaces a target offset with the unit launch direction that hits it; false if there is none. */
    public boolean toLaunchDirection(Vec3 offset) {
        double seconds = flightTime(offset.x * offset.x + offset.z * offset.z, offset.y);
        offset.y += gravity * seconds * seconds / 2;
        return offset.normalize();
    }
}

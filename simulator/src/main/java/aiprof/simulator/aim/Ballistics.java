package aiprof.simulator.aim;

import aiprof.simulator.math.Vec3;

/**
 * The low arc by which the AI lobs a shot.
 *
 * @param speed the total launch speed that it believes in, in units a second; not above 0 for a straight shot
 * @param gravity the gravity that it believes in, in units a second squared
 */
public record Ballistics(double speed, double gravity) {
    public static final Ballistics STRAIGHT = new Ballistics(0, 0);

    public boolean lobs() {
        return speed > 0;
    }

    /** Seconds to a point so far away on the level and so much higher; NaN if the AI finds no arc. */
    public double flightTime(double levelSquared, double rise) {
        double energy = speed * speed - gravity * rise;
        double spare = energy * energy - gravity * gravity * (levelSquared + rise * rise);
        return Math.sqrt(2 * (energy - Math.sqrt(spare))) / Math.abs(gravity);
    }

    /** Turns the offset of a point into the unit direction of a launch at it; false if there is none. */
    public boolean toLaunchDirection(Vec3 offset) {
        double seconds = flightTime(offset.x * offset.x + offset.z * offset.z, offset.y);
        offset.y += gravity * seconds * seconds / 2;
        return offset.normalize();
    }
}

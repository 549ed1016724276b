package aiprof.simulator.moves;

/**
 * Where a blow reaches on one frame, from the body's position on that frame.
 *
 * @param left with {@code forward}, a unit vector in the attacker's axes
 */
public record Ray(int frame, Impact impact, double left, double forward, double length, double minY, double maxY) {}

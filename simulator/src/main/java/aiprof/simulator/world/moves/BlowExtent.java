package aiprof.simulator.world.moves;

/**
 * A blow's extent on one frame, relative to the body's position on that frame.
 *
 * @param left with {@code forward}, a unit vector in the attacker's axes
 */
record BlowExtent(int frame, BlowEffect impact, double left, double forward, double length, double minY, double maxY) {}

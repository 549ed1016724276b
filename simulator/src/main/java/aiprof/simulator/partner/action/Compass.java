package aiprof.simulator.partner.action;

import aiprof.simulator.core.Body;
import aiprof.simulator.core.Numbers;
import aiprof.simulator.partner.self.Self;
import aiprof.simulator.terrain.Point;
import java.util.stream.IntStream;

/** Evenly spread directions round a body, starting with the one that it faces. */
final class Compass {
    static final int POINTS = 12;

    private static final double[] LEFT = IntStream.range(0, POINTS)
            .mapToDouble(point -> Numbers.sinDegrees(360.0 * point / POINTS))
            .toArray();
    private static final double[] FORWARD = IntStream.range(0, POINTS)
            .mapToDouble(point -> Numbers.cosDegrees(360.0 * point / POINTS))
            .toArray();

    private Compass() {}

    /** Gives the place at a distance in one direction. Returns whether the body can walk straight to it. */
    static boolean reach(Self self, int point, double distance, Point place) {
        Body body = self.body;
        place.set(
                body.x() + distance * body.worldX(LEFT[point], FORWARD[point]),
                body.z() + distance * body.worldZ(LEFT[point], FORWARD[point]));
        return self.walker.canWalkTo(place.x, place.z);
    }
}

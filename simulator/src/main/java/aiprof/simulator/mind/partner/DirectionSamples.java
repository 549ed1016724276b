package aiprof.simulator.mind.partner;

import aiprof.simulator.world.Body;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.terrain.Vec2;
import java.util.stream.IntStream;

/** Evenly spread directions round a body, starting with the one that it faces. */
final class DirectionSamples {
    static final int POINTS = 12;

    private static final double[] LEFT = IntStream.range(0, POINTS)
            .mapToDouble(point -> SimMath.sinDegrees(360.0 * point / POINTS))
            .toArray();
    private static final double[] FORWARD = IntStream.range(0, POINTS)
            .mapToDouble(point -> SimMath.cosDegrees(360.0 * point / POINTS))
            .toArray();

    private DirectionSamples() {}

    /** Gives the place at a distance in one direction. Returns whether the body can walk straight to it. */
    static boolean reach(PartnerMind mind, int point, double distance, Vec2 place) {
        Body body = mind.body;
        place.set(
                body.x() + distance * body.worldX(LEFT[point], FORWARD[point]),
                body.z() + distance * body.worldZ(LEFT[point], FORWARD[point]));
        return mind.canWalkTo(place.x, place.z);
    }
}

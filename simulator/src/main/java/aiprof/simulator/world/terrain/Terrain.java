package aiprof.simulator.world.terrain;

import aiprof.model.mechanics.arena.FloorPlan;
import java.util.Optional;

/** The ground of a fight, in world units with y up and the floor at 0. One instance serves one thread. */
public interface Terrain {
    /**
     * Gives a fighter's starting place and facing.
     *
     * @param seat 0 or 1: the end of the terrain that its side has in this duel
     * @param member its place among the {@code members} of its side
     * @param distance the distance asked for between the two sides
     */
    void spawn(int seat, int member, int members, double distance, Vec2 position, Vec2 facing);

    /** Moves a body's position by a step, sliding along what is in the way. Returns whether the whole step was made. */
    boolean move(Vec2 position, double stepX, double stepZ);

    /** Whether a body can go straight from one point to the other, meeting neither an obstacle nor a danger zone. */
    boolean canWalk(double fromX, double fromZ, double toX, double toZ);

    /** Gives the unit direction of the next step on the way to a point. Returns false if there is no way. */
    boolean nextStep(double fromX, double fromZ, double toX, double toZ, Vec2 direction);

    /** The walking distance between two points; infinite if there is no way. */
    double pathLength(double fromX, double fromZ, double toX, double toZ);

    boolean canSee(double fromX, double fromY, double fromZ, double toX, double toY, double toZ);

    /** The fraction of a straight shot's path before it hits a wall or the floor; 1 if it hits neither. */
    double clearShare(double fromX, double fromY, double fromZ, double toX, double toY, double toZ);

    /** The distance to the first danger zone along a unit direction; infinite if there is none within the limit. */
    double dangerDistance(double fromX, double fromZ, double directionX, double directionZ, double limit);

    /** The room and all that is in it; empty on the open floor. */
    default Optional<FloorPlan> plan() {
        return Optional.empty();
    }

    /** Whether a body that has its feet on this point falls to its death. */
    boolean isDrop(double x, double z);
}

package aiprof.simulator.run.replay;

import java.util.List;

/** The path of one projectile. Seen from above, it is straight from each point to the next. */
public record ProjectilePath(int shooter, List<Passing> path) {
    /** The projectile's position after one frame. */
    public record Passing(int frame, FrameSnapshot.Spot position) {}
}

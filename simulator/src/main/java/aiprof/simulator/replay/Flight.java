package aiprof.simulator.replay;

import java.util.List;

/** The path of one projectile. Seen from above, it is straight from each point to the next. */
public record Flight(int shooter, List<Passing> path) {
    /** The projectile's position after one frame. */
    public record Passing(int frame, Snapshot.Spot position) {}
}

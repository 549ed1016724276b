package aiprof.simulator.replay;

import java.util.List;

/** The way that one projectile went. It flew straight, as seen from above, from each point to the next. */
public record Flight(int shooter, List<Passing> path) {
    /** Where it was after one frame. */
    public record Passing(int frame, Snapshot.Spot position) {}
}

package aiprof.simulator.replay;

import aiprof.simulator.core.Activity;
import java.util.List;
import java.util.Optional;

/** The fight from above, after one frame. */
public record Snapshot(int frame, List<Figure> fighters, List<Spot> projectiles) {
    /** A place on the floor, or a direction along it. */
    public record Spot(double x, double z) {}

    /**
     * One body.
     *
     * @param waiting whether it is a reinforcement that has not been called, and so is out of sight
     * @param technique the one that it has picked and not yet finished
     */
    public record Figure(
            Spot position,
            double height,
            Spot facing,
            int health,
            Activity activity,
            boolean waiting,
            Optional<String> technique) {}
}

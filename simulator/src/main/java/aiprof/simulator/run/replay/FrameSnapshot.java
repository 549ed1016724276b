package aiprof.simulator.run.replay;

import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.terrain.Vec3;
import java.util.List;
import java.util.Optional;

/** The fight from above, after one frame. */
public record FrameSnapshot(int frame, List<Figure> fighters, List<Spot> floorGuns) {
    /** A place on the floor, or a direction along it. */
    public record Spot(double x, double z) {
        static Spot of(double x, double z) {
            return new Spot(rounded(x), rounded(z));
        }

        static Spot of(Vec3 position) {
            return of(position.x, position.z);
        }
    }

    /**
     * One body.
     *
     * @param waiting whether it is a reinforcement that has not been called, and so is out of sight
     * @param technique the one that it has picked and not yet finished
     * @param gun the direction that its gun points in; empty while it has none
     * @param gaze empty where it sees nothing
     */
    public record Figure(
            Spot position,
            double height,
            Spot facing,
            int health,
            BodyActivity activity,
            boolean waiting,
            Optional<String> technique,
            Optional<Spot> gun,
            Optional<Gaze> gaze) {}

    /**
     * Where a fighter looks.
     *
     * @param view its place among the replay's views
     */
    public record Gaze(Spot direction, int view) {}

    /** Hundredths are finer than anyone can see, and keep a replay small. */
    static double rounded(double value) {
        return Math.rint(value * 100) / 100;
    }
}

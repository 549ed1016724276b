package aiprof.simulator.run.replay;

import aiprof.simulator.world.DuelOutcome;
import java.util.List;
import java.util.Optional;

/**
 * One duel in full. It ends exactly as it did in the run.
 *
 * @param duel its number, counted from 1
 * @param frames how long it took to decide; events and snapshots go on while the winners loot and return
 * @param ending a sentence on who won, or why nobody did
 * @param rim the radius of the open floor; empty in an arena and on the range
 */
public record Replay(
        long seed,
        long duel,
        DuelOutcome outcome,
        int frames,
        String ending,
        List<Actor> fighters,
        List<TimelineEvent> events,
        List<ShotTrace> shots,
        List<FrameSnapshot> snapshots,
        List<VisionOutline> views,
        List<ProjectilePath> flights,
        List<Burst> bursts,
        Optional<Double> rim) {
    /**
     * One fighter in the replay.
     *
     * @param label "A" or "B", with a number in a group
     */
    public record Actor(String label, String name, int health) {}

    /**
     * A shot's origin, the target's predicted position, and its actual position when an ideal shot would have arrived.
     */
    public record ShotTrace(
            int frame,
            int shooter,
            FrameSnapshot.Spot muzzle,
            FrameSnapshot.Spot predicted,
            FrameSnapshot.Spot intercept) {}

    /**
     * Where a projectile hit something, or exploded.
     *
     * @param radius of its blast, or 0
     */
    public record Burst(int frame, int shooter, FrameSnapshot.Spot position, double radius) {}
}

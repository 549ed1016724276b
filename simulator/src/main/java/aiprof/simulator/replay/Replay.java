package aiprof.simulator.replay;

import aiprof.simulator.core.Outcome;
import java.util.List;

/**
 * One duel in full. It ends exactly as it did in the run.
 *
 * @param duel its number, counted from 1
 * @param ending a sentence on who won, or why nobody did
 */
public record Replay(
        long seed,
        long duel,
        Outcome outcome,
        int frames,
        String ending,
        List<Actor> fighters,
        List<Event> events,
        List<ShotTrace> shots,
        List<Snapshot> snapshots) {
    /**
     * One of those who fought.
     *
     * @param label "A" or "B", with a number in a group
     */
    public record Actor(String label, String name, int health) {}

    /** Where a shot left from, where the target was expected to be, and where it was when a true shot would have arrived. */
    public record ShotTrace(
            int frame, int shooter, Snapshot.Spot muzzle, Snapshot.Spot predicted, Snapshot.Spot intercept) {}
}

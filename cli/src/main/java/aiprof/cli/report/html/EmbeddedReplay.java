package aiprof.cli.report.html;

import aiprof.model.mechanics.arena.ArenaBlock;
import aiprof.model.mechanics.arena.FloorPlan;
import aiprof.simulator.run.replay.Replay;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A replay embedded in the page, with the data needed to draw its arena. */
public record EmbeddedReplay(String title, String caption, Replay replay, Optional<Room> room) {
    /** An arena's floor plan, and its blocks by kind. */
    public record Room(FloorPlan plan, Map<ArenaBlock.Kind, List<ArenaBlock>> blocks) {
        static Room of(FloorPlan plan) {
            return new Room(
                    plan,
                    plan.blocks().stream()
                            .collect(Collectors.groupingBy(ArenaBlock::kind, TreeMap::new, Collectors.toList())));
        }
    }
}

package aiprof.cli.html;

import aiprof.model.arena.Block;
import aiprof.model.arena.FloorPlan;
import aiprof.simulator.replay.Replay;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A replay embedded in the page, with the data needed to draw its arena. */
public record Reel(String title, String caption, Replay replay, Optional<Room> room) {
    /** An arena's floor plan, and its blocks by kind. */
    public record Room(FloorPlan plan, Map<Block.Kind, List<Block>> blocks) {
        static Room of(FloorPlan plan) {
            return new Room(
                    plan,
                    plan.blocks().stream()
                            .collect(Collectors.groupingBy(Block::kind, TreeMap::new, Collectors.toList())));
        }
    }
}

package aiprof.model.arena;

import aiprof.model.profile.arena.Arena;
import aiprof.model.profile.arena.End;
import aiprof.model.profile.arena.PatrolPath;
import aiprof.model.value.VectorValue;
import java.util.List;
import java.util.Optional;

/**
 * An arena in plain numbers. The room is centred on the origin.
 *
 * @param width along x
 * @param depth along z
 * @param ends the spawn points of end A, then those of end B
 */
public record FloorPlan(
        String name,
        double width,
        double depth,
        List<Block> blocks,
        List<List<Start>> ends,
        List<GunPlace> guns,
        List<Console> consoles,
        List<Patrol> patrols,
        List<Post> posts) {
    /** A spawn point. Without a place to look at, the fighter faces the other end. */
    public record Start(Spot at, Optional<Spot> lookAt) {}

    /** A gun on the floor. If unnamed, it is of the same type as one that a fighter brought. */
    public record GunPlace(Spot at, Optional<String> weapon) {}

    /** An alarm console. */
    public record Console(Spot at, int group) {
        /** The console's alarm group as a bit mask. */
        public int groups() {
            return 1 << group;
        }
    }

    /** A loop of at least one waypoint. */
    public record Patrol(int id, List<Waypoint> waypoints) {}

    /** A place on a patrol. */
    public record Waypoint(Spot at, int waitFrames) {}

    /** A reinforcement's position, alarm group and, if the arena names one, fighter. */
    public record Post(Spot at, int group, Optional<String> fighter) {}

    /** A value that is unknown in the arena is NaN or 0 here. */
    public static FloorPlan of(Arena arena) {
        return new FloorPlan(
                arena.displayName(),
                arena.size().at(0),
                arena.size().at(1),
                arena.obstacles().stream().map(Block::of).toList(),
                List.of(starts(arena, End.A), starts(arena, End.B)),
                arena.guns().stream()
                        .map(gun -> new GunPlace(Spot.of(gun.at()), gun.weapon().given()))
                        .toList(),
                arena.consoles().stream()
                        .map(console -> new Console(
                                Spot.of(console.at()), console.alarmGroup().or(0)))
                        .toList(),
                arena.patrols().stream()
                        .filter(path -> !path.waypoints().isEmpty())
                        .map(FloorPlan::patrolOf)
                        .toList(),
                arena.reinforcements().stream()
                        .map(post -> new Post(
                                Spot.of(post.at()),
                                post.alarmGroup().or(0),
                                post.fighter().given()))
                        .toList());
    }

    private static List<Start> starts(Arena arena, End end) {
        return arena.spawns().stream()
                .filter(spawn -> spawn.end().is(end))
                .map(spawn -> new Start(
                        Spot.of(spawn.at()),
                        Optional.of(spawn.lookAt()).filter(VectorValue::isKnown).map(Spot::of)))
                .toList();
    }

    private static Patrol patrolOf(PatrolPath path) {
        return new Patrol(
                path.id().or(0),
                path.waypoints().stream()
                        .map(point ->
                                new Waypoint(Spot.of(point.at()), point.pause().or(0)))
                        .toList());
    }
}

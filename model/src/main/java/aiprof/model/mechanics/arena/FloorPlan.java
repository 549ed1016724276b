package aiprof.model.mechanics.arena;

import aiprof.model.field.VectorValue;
import aiprof.model.profile.arena.Arena;
import aiprof.model.profile.arena.ArenaEnd;
import aiprof.model.profile.arena.ArenaPatrolPath;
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
        List<ArenaBlock> blocks,
        List<List<Start>> ends,
        List<GunPlace> guns,
        List<Console> consoles,
        List<Patrol> patrols,
        List<Post> posts) {
    /** A spawn point. Without a place to look at, the fighter faces the other end. */
    public record Start(FloorPosition at, Optional<FloorPosition> lookAt) {}

    /** A gun on the floor. If unnamed, it is of the same type as one that a fighter brought. */
    public record GunPlace(FloorPosition at, Optional<String> weapon) {}

    /** An alarm console. */
    public record Console(FloorPosition at, int group) {
        /** The console's alarm group as a bit mask. */
        public int groups() {
            return 1 << group;
        }
    }

    /** A loop of at least one waypoint. */
    public record Patrol(int id, List<Waypoint> waypoints) {}

    /** A place on a patrol. */
    public record Waypoint(FloorPosition at, int waitFrames) {}

    /** A reinforcement's position, alarm group and, if the arena names one, fighter. */
    public record Post(FloorPosition at, int group, Optional<String> fighter) {}

    /** A value that is unknown in the arena is NaN or 0 here. */
    public static FloorPlan of(Arena arena) {
        return new FloorPlan(
                arena.displayName(),
                arena.size().at(0),
                arena.size().at(1),
                arena.obstacles().stream().map(ArenaBlock::of).toList(),
                List.of(starts(arena, ArenaEnd.A), starts(arena, ArenaEnd.B)),
                arena.guns().stream()
                        .map(gun -> new GunPlace(
                                FloorPosition.of(gun.at()), gun.weapon().given()))
                        .toList(),
                arena.consoles().stream()
                        .map(console -> new Console(
                                FloorPosition.of(console.at()),
                                console.alarmGroup().or(0)))
                        .toList(),
                arena.patrols().stream()
                        .filter(path -> !path.waypoints().isEmpty())
                        .map(FloorPlan::patrolOf)
                        .toList(),
                arena.reinforcements().stream()
                        .map(post -> new Post(
                                FloorPosition.of(post.at()),
                                post.alarmGroup().or(0),
                                post.fighter().given()))
                        .toList());
    }

    private static List<Start> starts(Arena arena, ArenaEnd end) {
        return arena.spawns().stream()
                .filter(spawn -> spawn.end().is(end))
                .map(spawn -> new Start(
                        FloorPosition.of(spawn.at()),
                        Optional.of(spawn.lookAt()).filter(VectorValue::isKnown).map(FloorPosition::of)))
                .toList();
    }

    private static Patrol patrolOf(ArenaPatrolPath path) {
        return new Patrol(
                path.id().or(0),
                path.waypoints().stream()
                        .map(point -> new Waypoint(
                                FloorPosition.of(point.at()), point.pause().or(0)))
                        .toList());
    }
}

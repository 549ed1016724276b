package aiprof.model.mechanics.arena;

import aiprof.model.field.FieldNode;
import aiprof.model.field.Located;
import aiprof.model.field.VectorValue;
import aiprof.model.profile.arena.Arena;
import aiprof.model.profile.arena.ArenaEnd;
import aiprof.model.profile.arena.ArenaObstacle;
import aiprof.model.profile.arena.SpawnPoint;
import aiprof.model.source.NumberText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Finds the places of an arena that nobody can stand on or walk to. */
public final class ArenaReachabilityCheck {
    /** A place that is out of reach. */
    public record Fault(Located at, String message, String help) {}

    private final Arena arena;
    private final FloorPlan plan;
    private final WalkGrid grid;
    private final Optional<SpawnPoint> home;

    private ArenaReachabilityCheck(Arena arena) {
        this.arena = arena;
        plan = FloorPlan.of(arena);
        grid = new WalkGrid(plan, WalkGrid.BODY_RADIUS);
        home = mostConnected(arena.spawns().stream()
                .filter(spawn -> spawn.at().isKnown()
                        && footing(spawn.at(), "", WalkGrid.BODY_RADIUS).isEmpty())
                .toList());
    }

    /** Returns empty if the room's size or an obstacle is unknown. */
    public static Optional<ArenaReachabilityCheck> of(Arena arena) {
        boolean known = arena.size().isKnown()
                && arena.obstacles().stream()
                        .allMatch(obstacle ->
                                obstacle.from().isKnown() && obstacle.to().isKnown());
        return known ? Optional.of(new ArenaReachabilityCheck(arena)) : Optional.empty();
    }

    /** Problems that prevent a fight: an end with no spawn point, or a fighter spawning stuck or cut off. */
    public List<Fault> spawnFaults() {
        List<Fault> faults = new ArrayList<>();
        for (ArenaEnd end : ArenaEnd.values()) {
            if (arena.spawns().stream().allMatch(spawn -> spawn.end().isNot(end))) {
                FieldNode list = arena.node().child("Spawns");
                faults.add(new Fault(
                        () -> list,
                        "End " + end + " has no spawn point, so no fight can start.",
                        "Add <Spawn End=\"" + end + "\" At=\"x z\" /> to <Spawns>."));
            }
        }
        arena.spawns()
                .forEach(spawn ->
                        check(spawn.at(), "spawn point", WalkGrid.BODY_RADIUS).ifPresent(faults::add));
        arena.reinforcements()
                .forEach(post ->
                        check(post.at(), "reinforcement", WalkGrid.BODY_RADIUS).ifPresent(faults::add));
        return faults;
    }

    /** The guns, consoles and waypoints that no fighter can get to. */
    public List<Fault> featureFaults() {
        List<Fault> faults = new ArrayList<>();
        arena.guns().forEach(gun -> check(gun.at(), "gun", 0).ifPresent(faults::add));
        arena.consoles().forEach(console -> check(console.at(), "console", 0).ifPresent(faults::add));
        arena.patrols().stream()
                .flatMap(path -> path.waypoints().stream())
                .forEach(point -> check(point.at(), "waypoint", 0).ifPresent(faults::add));
        return faults;
    }

    /** The spawn point connected to the most others. Used as the reference, so the outlier is reported. */
    private Optional<SpawnPoint> mostConnected(List<SpawnPoint> standing) {
        return standing.stream()
                .max(Comparator.comparingLong(spawn -> standing.stream()
                        .filter(other -> connects(spawn.at(), other.at()))
                        .count()));
    }

    private Optional<Fault> check(VectorValue at, String noun, double radius) {
        if (!at.isKnown()) {
            return Optional.empty();
        }
        return footing(at, noun, radius)
                .or(() -> home.filter(spawn -> !connects(spawn.at(), at))
                        .map(spawn -> new Fault(
                                at,
                                "Nobody can walk between this " + noun + " and the spawn point at " + spawn.at() + ".",
                                "Move it, or leave a gap of at least 12 units in what cuts it off.")));
    }

    private Optional<Fault> footing(VectorValue at, String noun, double radius) {
        FloorPosition position = FloorPosition.of(at);
        double reachX = plan.width() / 2 - radius;
        double reachZ = plan.depth() / 2 - radius;
        if (Math.abs(position.x()) > reachX || Math.abs(position.z()) > reachZ) {
            return Optional.of(new Fault(
                    at,
                    "This " + noun + " is not inside the room, whose centre is at 0 0.",
                    "Keep x within " + NumberText.exact(reachX) + " of 0 and z within " + NumberText.exact(reachZ)
                            + ", or raise Size."));
        }
        for (ArenaObstacle obstacle : arena.obstacles()) {
            if (ArenaBlock.of(obstacle).grown(radius).contains(position.x(), position.z())) {
                String what = obstacle.node().field().tag().toLowerCase(Locale.ROOT) + " from " + obstacle.from()
                        + " to " + obstacle.to();
                return Optional.of(new Fault(
                        at,
                        "This " + noun + (radius > 0 ? " puts a body in the " : " is in the ") + what + ".",
                        "Move it at least " + NumberText.exact(WalkGrid.BODY_RADIUS) + " units clear."));
            }
        }
        return Optional.empty();
    }

    private boolean connects(VectorValue one, VectorValue other) {
        return grid.connects(grid.cellNear(one.at(0), one.at(1)), grid.cellNear(other.at(0), other.at(1)));
    }
}

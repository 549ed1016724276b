package aiprof.simulator.world.arena;

import aiprof.model.mechanics.arena.FloorPlan;
import aiprof.model.mechanics.arena.FloorPlan.Console;
import aiprof.model.mechanics.arena.FloorPlan.Patrol;
import aiprof.model.mechanics.arena.FloorPlan.Waypoint;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FrameMechanic;
import aiprof.simulator.world.GunfightAndAiListener;
import aiprof.simulator.world.gun.FloorGun;
import aiprof.simulator.world.gun.FloorGuns;
import aiprof.simulator.world.gun.GunsAndProjectilesSimulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A fight's arena features. Each duel starts with the consoles, patrol paths and loose guns of its floor plan. */
public final class ArenaFeatures implements FrameMechanic {

    private record Reserve(Body body, FloorPlan.Post post) {}

    private final Fight fight;
    private final List<Reserve> reserves = new ArrayList<>();
    private final List<Console> unused = new ArrayList<>();
    private final FloorGuns floor;
    private List<Console> consoles = List.of();
    private Map<Integer, List<Waypoint>> patrols = Map.of();
    private List<FloorGun> guns = List.of();

    private int raisedGroups;

    private ArenaFeatures(Fight fight) {
        this.fight = fight;
        floor = GunsAndProjectilesSimulation.of(fight).floor();
    }

    /** Returns the fight's arena features, adding them on the first call. */
    public static ArenaFeatures of(Fight fight) {
        return fight.mechanic(ArenaFeatures.class, ArenaFeatures::new);
    }

    /** Makes a body a reinforcement in every duel. It joins if its side is first to raise the post's alarm. */
    public void station(Body body, FloorPlan.Post post) {
        fight.holdBack(body);
        reserves.add(new Reserve(body, post));
    }

    /** Sets what each duel starts with. Of two paths with one id, the first counts. */
    public void furnish(List<Console> alarmConsoles, List<Patrol> paths, List<FloorGun> looseGuns) {
        consoles = alarmConsoles;
        patrols = paths.stream().collect(Collectors.toMap(Patrol::id, Patrol::waypoints, (first, later) -> first));
        guns = looseGuns;
    }

    /** Empty if there is no such path. */
    public List<Waypoint> patrol(int id) {
        return patrols.getOrDefault(id, List.of());
    }

    /** The unused console with the shortest path that is within the limit. */
    public @Nullable Console nearestConsole(Body from, double limit) {
        Console nearest = null;
        double shortest = Double.POSITIVE_INFINITY;
        for (int index = 0; index < unused.size(); index++) {
            Console console = unused.get(index);
            double path = from.fight()
                    .terrain()
                    .pathLength(
                            from.x(), from.z(), console.at().x(), console.at().z());
            if (path <= limit && path < shortest) {
                nearest = console;
                shortest = path;
            }
        }
        return nearest;
    }

    public boolean isUnused(Console console) {
        return unused.contains(console);
    }

    /** Marks a console as used, and tells the allies of its user the enemy's last known position. */
    public void raiseAlarm(Console console, Body user, Body enemy, double x, double z) {
        unused.remove(console);
        fight.listener().did(fight.frame(), user.index(), AiEventType.RAISED_ALARM, GunfightAndAiListener.NOBODY);
        for (int place = 0; place < fight.size(); place++) {
            Body ally = fight.seated(place);
            if (ally != user
                    && ally.side() == user.side()
                    && ally.isAlive()
                    && ally.mind() instanceof AlarmListener listener) {
                listener.hearAlarm(console.groups(), false, enemy, x, z);
            }
        }
        for (Reserve reserve : reserves) {
            int group = 1 << reserve.post().group();
            if (reserve.body().side() == user.side() && (console.groups() & ~raisedGroups & group) != 0) {
                summon(reserve.body(), user, enemy, x, z);
            }
        }
        raisedGroups |= console.groups();
    }

    private void summon(Body reserve, Body caller, Body enemy, double x, double z) {
        fight.callIn(reserve);
        reserve.face(caller.x() - reserve.x(), caller.z() - reserve.z());
        fight.listener().did(fight.frame(), reserve.index(), AiEventType.ARRIVED, caller.index());
        if (reserve.mind() instanceof AlarmListener listener) {
            listener.hearAlarm(0, true, enemy, x, z);
        }
    }

    @Override
    public void reset() {
        unused.clear();
        unused.addAll(consoles);
        guns.forEach(gun -> floor.place(gun.weapon(), gun.rounds(), gun.x(), gun.z()));
        raisedGroups = 0;
        for (Reserve reserve : reserves) {
            reserve.body().placeAt(reserve.post().at().x(), reserve.post().at().z());
            reserve.body().face(0, 1);
        }
    }
}

package aiprof.simulator.site;

import aiprof.model.arena.FloorPlan;
import aiprof.simulator.core.Fight;
import aiprof.simulator.core.Mechanic;
import aiprof.simulator.gun.Armoury;
import aiprof.simulator.gun.FloorGun;
import aiprof.simulator.gun.FloorGuns;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Puts an arena's consoles, patrol paths and loose guns in place at the start of each duel. */
public final class Furnishing implements Mechanic {
    private final Fight fight;
    private final Site site;
    private final FloorGuns floor;
    private final List<Console> consoles;
    private final Map<Integer, List<Waypoint>> patrols = new LinkedHashMap<>();
    private final List<FloorGun> guns;

    /** Add it to the fight after it is made, so that it follows the mechanics that it stocks. */
    public Furnishing(Fight fight, FloorPlan plan, List<FloorGun> guns) {
        this.fight = fight;
        site = Site.of(fight);
        floor = Armoury.of(fight).floor();
        this.guns = guns;
        consoles = plan.consoles().stream()
                .map(console -> new Console(console.at().x(), console.at().z(), 1 << console.group()))
                .toList();
        for (FloorPlan.Patrol patrol : plan.patrols()) {
            patrols.putIfAbsent(
                    patrol.id(),
                    patrol.waypoints().stream()
                            .map(point ->
                                    new Waypoint(point.at().x(), point.at().z(), point.waitFrames()))
                            .toList());
        }
    }

    @Override
    public void reset() {
        consoles.forEach(site::addConsole);
        patrols.forEach((id, path) -> {
            site.addPatrol(0, id, path);
            site.addPatrol(1, id, path);
        });
        guns.forEach(gun -> floor.place(gun.weapon(), gun.rounds(), gun.x(), gun.z()));
    }

    @Override
    public void afterMoving() {
        fight.sleep(this);
    }
}

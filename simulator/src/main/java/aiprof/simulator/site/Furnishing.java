package aiprof.simulator.site;

import aiprof.model.arena.FloorPlan;
import aiprof.simulator.core.Fight;
import aiprof.simulator.core.Mechanic;
import aiprof.simulator.gun.Armoury;
import aiprof.simulator.gun.FloorGun;
import aiprof.simulator.gun.FloorGuns;
import java.util.List;

/** Puts an arena's consoles, patrol paths and loose guns in place at the start of each duel. */
public final class Furnishing implements Mechanic {
    private final Fight fight;
    private final Site site;
    private final FloorGuns floor;
    private final FloorPlan plan;
    private final List<FloorGun> guns;

    /** Add it to the fight after construction, so that it is reset after the mechanics that it fills. */
    public Furnishing(Fight fight, FloorPlan plan, List<FloorGun> guns) {
        this.fight = fight;
        site = Site.of(fight);
        floor = Armoury.of(fight).floor();
        this.guns = guns;
        this.plan = plan;
    }

    @Override
    public void reset() {
        plan.consoles().forEach(site::addConsole);
        for (FloorPlan.Patrol patrol : plan.patrols()) {
            site.addPatrol(0, patrol.id(), patrol.waypoints());
            site.addPatrol(1, patrol.id(), patrol.waypoints());
        }
        guns.forEach(gun -> floor.place(gun.weapon(), gun.rounds(), gun.x(), gun.z()));
    }

    @Override
    public void afterMoving() {
        fight.sleep(this);
    }
}

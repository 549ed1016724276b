package aiprof.simulator.world.arena;

import aiprof.model.mechanics.arena.FloorPlan;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FrameMechanic;
import aiprof.simulator.world.gun.FloorGun;
import aiprof.simulator.world.gun.FloorGuns;
import aiprof.simulator.world.gun.GunSimulation;
import java.util.List;

/** Puts an arena's consoles, patrol paths and loose guns in place at the start of each duel. */
public final class ArenaFeaturePlacer implements FrameMechanic {

    private final ArenaFeatures arenaFeatures;
    private final FloorGuns floor;
    private final FloorPlan plan;
    private final List<FloorGun> guns;

    /** Add it to the fight after construction, so that it is reset after the mechanics that it fills. */
    public ArenaFeaturePlacer(Fight fight, FloorPlan plan, List<FloorGun> guns) {

        arenaFeatures = ArenaFeatures.of(fight);
        floor = GunSimulation.of(fight).floor();
        this.guns = guns;
        this.plan = plan;
    }

    @Override
    public void reset() {
        plan.consoles().forEach(arenaFeatures::addConsole);
        for (FloorPlan.Patrol patrol : plan.patrols()) {
            arenaFeatures.addPatrol(0, patrol.id(), patrol.waypoints());
            arenaFeatures.addPatrol(1, patrol.id(), patrol.waypoints());
        }
        guns.forEach(gun -> floor.place(gun.weapon(), gun.rounds(), gun.x(), gun.z()));
    }
}

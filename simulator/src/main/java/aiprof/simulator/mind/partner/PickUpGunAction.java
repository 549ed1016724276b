package aiprof.simulator.mind.partner;

import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.gun.FloorGun;
import aiprof.simulator.world.gun.FloorGuns;
import aiprof.simulator.world.gun.WeaponPowerEstimator;
import aiprof.simulator.world.gun.WeaponSpec;
import org.jspecify.annotations.Nullable;

/** Fetches the best gun that lies near, if it is better than its own. */
final class PickUpGunAction implements PartnerActionExecutor {
    private static final double WITHIN_REACH = 8;

    private final PartnerMind mind;
    private final WeaponPowerEstimator rating = new WeaponPowerEstimator();
    private @Nullable FloorGun wanted;

    PickUpGunAction(PartnerMind mind) {
        this.mind = mind;
    }

    @Override
    public String obstacle(boolean running) {
        WeaponSpec held = mind.gun.weapon();
        double toBeat = held != null && mind.gun.isUsable() ? rating.worth(held) : 0;
        double shortest = 0;
        FloorGuns floor = mind.gunSimulation.floor();
        wanted = null;
        for (int index = 0; index < floor.size(); index++) {
            FloorGun gun = floor.get(index);
            double worth = gun.rounds() > 0 || mind.gun.canReload(gun.weapon()) ? rating.worth(gun.weapon()) : 0;
            double path = worth >= toBeat ? mind.pathTo(gun.x(), gun.z()) : Double.POSITIVE_INFINITY;
            if (path <= mind.file.shooting().detourRange().get() && (worth > toBeat || path < shortest)) {
                toBeat = worth;
                shortest = path;
                wanted = gun;
            }
        }
        return wanted == null ? "no better gun lies near" : POSSIBLE;
    }

    @Override
    public void start() {
        mind.did(AiEventType.WENT_FOR_GUN);
    }

    @Override
    public void act() {
        if (wanted == null || !mind.gunSimulation.floor().holds(wanted)) {
            return;
        }
        if (mind.distanceTo(wanted.x(), wanted.z()) > WITHIN_REACH) {
            mind.movement.goTo(wanted.x(), wanted.z());
        } else if (mind.body.isFree()) {
            mind.gun.pickUp(wanted);
        }
    }
}

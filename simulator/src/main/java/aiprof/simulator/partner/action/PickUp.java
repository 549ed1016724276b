package aiprof.simulator.partner.action;

import aiprof.simulator.events.Deed;
import aiprof.simulator.gun.Firepower;
import aiprof.simulator.gun.FloorGun;
import aiprof.simulator.gun.FloorGuns;
import aiprof.simulator.gun.WeaponSpec;
import aiprof.simulator.partner.self.Self;
import org.jspecify.annotations.Nullable;

/** Fetches the best gun that lies near, if it is better than its own. */
final class PickUp implements Behaviour {
    private static final double WITHIN_REACH = 8;

    private final Self self;
    private final Firepower firepower = new Firepower();
    private @Nullable FloorGun wanted;

    PickUp(Self self) {
        this.self = self;
    }

    @Override
    public String obstacle(boolean running) {
        WeaponSpec held = self.gun.weapon();
        double toBeat = held != null && self.gun.isUsable() ? firepower.worth(held) : 0;
        double shortest = 0;
        FloorGuns floor = self.armoury.floor();
        wanted = null;
        for (int index = 0; index < floor.size(); index++) {
            FloorGun gun = floor.get(index);
            double worth = gun.rounds() > 0 || self.gun.ammunition().canReload(gun.weapon())
                    ? firepower.worth(gun.weapon())
                    : 0;
            double path = worth >= toBeat ? self.walker.pathTo(gun.x(), gun.z()) : Double.POSITIVE_INFINITY;
            if (path <= self.file.shooting().detourRange().get() && (worth > toBeat || path < shortest)) {
                toBeat = worth;
                shortest = path;
                wanted = gun;
            }
        }
        return wanted == null ? "no better gun lies near" : POSSIBLE;
    }

    @Override
    public void start() {
        self.did(Deed.WENT_FOR_GUN);
    }

    @Override
    public void act() {
        if (wanted == null || !self.armoury.floor().holds(wanted)) {
            return;
        }
        if (self.walker.distanceTo(wanted.x(), wanted.z()) > WITHIN_REACH) {
            self.walker.goTo(wanted.x(), wanted.z());
        } else if (self.body.isFree()) {
            self.gun.pickUp(wanted);
        }
    }
}

package aiprof.simulator.oni.combat;

import aiprof.model.game.WeaponFlag;
import aiprof.simulator.core.Purpose;
import aiprof.simulator.events.Deed;
import aiprof.simulator.gun.Ammunition;
import aiprof.simulator.gun.FloorGun;
import aiprof.simulator.gun.FloorGuns;
import aiprof.simulator.gun.WeaponSpec;
import aiprof.simulator.math.Vec3;
import aiprof.simulator.oni.agent.Agent;
import aiprof.simulator.oni.agent.Gesture;
import org.jspecify.annotations.Nullable;

/** Finds a gun on the floor for an AI that has none, and picks it up. */
final class GunFetch {
    private static final double GRAB_DISTANCE = 12;

    private final Agent agent;
    private @Nullable FloorGun wanted;
    private boolean rolled;
    private boolean willing;

    GunFetch(Agent agent) {
        this.agent = agent;
    }

    /** Makes the chance of going for a gun be rolled again when it is next needed. */
    void reconsider() {
        rolled = false;
    }

    /** The weight of going for the nearest gun: 1 up to the near path length, and 0 from the far one. */
    double weight(double near, double far) {
        FloorGuns floor = agent.armoury.floor();
        wanted = null;
        double shortest = far;
        for (int index = 0; index < floor.size(); index++) {
            FloorGun gun = floor.get(index);
            if (isOfUse(gun) && agent.distanceTo(gun.x(), gun.z()) < shortest) {
                double path = agent.pathTo(gun.x(), gun.z());
                if (path < shortest) {
                    shortest = path;
                    wanted = gun;
                }
            }
        }
        return wanted == null ? 0 : 1 - Math.max(0, shortest - near) / (far - near);
    }

    boolean isWilling() {
        if (!rolled) {
            rolled = true;
            willing = agent.body.dice().roll(Purpose.PICKUP, agent.spec.habits().goForGunChance());
        }
        return willing;
    }

    boolean findWay(Vec3 heading) {
        return wanted != null && agent.wayTo(wanted.x(), wanted.z(), heading);
    }

    /** Takes the gun if it is within reach. */
    void grab() {
        if (wanted == null
                || agent.distanceTo(wanted.x(), wanted.z()) > GRAB_DISTANCE
                || !agent.canGesture()
                || !agent.armoury.floor().holds(wanted)) {
            return;
        }
        if (agent.body.dice().roll(Purpose.PICKUP, agent.spec.habits().diveChance())) {
            agent.did(Deed.DIVED_FOR_GUN);
            agent.play(Gesture.DIVE);
        } else {
            agent.play(Gesture.STOOP);
        }
        agent.gun.pickUp(wanted);
        wanted = null;
    }

    private boolean isOfUse(FloorGun gun) {
        WeaponSpec weapon = gun.weapon();
        Ammunition ammunition = agent.gun.ammunition();
        if (ammunition.isEndless()) {
            return weapon.has(WeaponFlag.BarabbasWeapon);
        }
        return !weapon.has(WeaponFlag.NoHolster) && (gun.rounds() > 0 || ammunition.canReload(weapon));
    }
}

package aiprof.simulator.partner.action;

import aiprof.simulator.gun.Gun;
import aiprof.simulator.gun.WeaponSpec;
import aiprof.simulator.partner.self.Acquaintance;
import aiprof.simulator.partner.self.Self;

/** Reloads, discarding the rounds that are left. */
final class Reload implements Behaviour {
    private final Self self;

    Reload(Self self) {
        this.self = self;
    }

    @Override
    public String obstacle(boolean running) {
        Gun gun = self.gun;
        WeaponSpec weapon = gun.weapon();
        if (weapon == null || !gun.ammunition().canReload(weapon)) {
            return "it has no spare load";
        }
        return gun.ammunition().rounds() >= weapon.capacity() ? "its gun is full" : POSSIBLE;
    }

    @Override
    public void act() {
        if (obstacle(true).isEmpty()) {
            self.gun.reload();
        }
        Acquaintance enemy = self.loyalties.target();
        if (enemy != null) {
            self.walker.turnTo(enemy.x(), enemy.z());
            self.walker.strafe(enemy);
        }
    }
}

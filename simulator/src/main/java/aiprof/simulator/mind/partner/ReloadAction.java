package aiprof.simulator.mind.partner;

import aiprof.simulator.world.gun.Gun;
import aiprof.simulator.world.gun.WeaponSpec;

/** Reloads, discarding the rounds that are left. */
final class ReloadAction implements PartnerActionExecutor {
    private final PartnerMind mind;

    ReloadAction(PartnerMind mind) {
        this.mind = mind;
    }

    @Override
    public String obstacle(boolean running) {
        Gun gun = mind.gun;
        WeaponSpec weapon = gun.weapon();
        if (weapon == null || !gun.canReload(weapon)) {
            return "it has no spare load";
        }
        return gun.ammunition().rounds() >= weapon.capacity() ? "its gun is full" : POSSIBLE;
    }

    @Override
    public void act() {
        if (obstacle(true).isEmpty()) {
            mind.gun.reload();
        }
        PartnerFighterMemory enemy = mind.relations.target();
        if (enemy != null) {
            mind.turnTo(enemy.x(), enemy.z());
            mind.movement.strafe(enemy);
        }
    }
}

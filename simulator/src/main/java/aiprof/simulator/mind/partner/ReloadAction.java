package aiprof.simulator.mind.partner;

import aiprof.simulator.world.gun.Gun;
import aiprof.simulator.world.gun.WeaponSpec;

/** Reloads, discarding the rounds that are left. */
final class ReloadAction implements ActionExecutor {
    private final PartnerContext partnerContext;

    ReloadAction(PartnerContext partnerContext) {
        this.partnerContext = partnerContext;
    }

    @Override
    public String obstacle(boolean running) {
        Gun gun = partnerContext.gun;
        WeaponSpec weapon = gun.weapon();
        if (weapon == null || !gun.ammunition().canReload(weapon)) {
            return "it has no spare load";
        }
        return gun.ammunition().rounds() >= weapon.capacity() ? "its gun is full" : POSSIBLE;
    }

    @Override
    public void act() {
        if (obstacle(true).isEmpty()) {
            partnerContext.gun.reload();
        }
        KnownFighter enemy = partnerContext.partnerRelations.target();
        if (enemy != null) {
            partnerContext.partnerMovement.turnTo(enemy.x(), enemy.z());
            partnerContext.partnerMovement.strafe(enemy);
        }
    }
}

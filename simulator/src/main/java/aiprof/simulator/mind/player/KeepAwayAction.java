package aiprof.simulator.mind.player;

import aiprof.simulator.mind.partner.ShootAction;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.gun.Gun;
import aiprof.simulator.world.gun.WeaponSpec;

/** Shoots while backing away: always, or only until the enemy's gun is out of range. */
final class KeepAwayAction extends ShootAction {
    private static final double MARGIN = 25;

    private final PlayerMind mind;
    private final boolean always;

    KeepAwayAction(PlayerMind mind, boolean always) {
        super(mind, false);
        this.mind = mind;
        this.always = always;
    }

    @Override
    protected void move() {
        Body enemy = mind.enemy().body;
        Gun gun = mind.gunSimulation.gun(enemy);
        WeaponSpec weapon = gun.isUsable() ? gun.weapon() : null;
        double range = weapon == null ? 0 : weapon.primary().maxDistance();
        double awayX = mind.body.x() - enemy.x();
        double awayZ = mind.body.z() - enemy.z();
        if ((always || mind.body.distanceTo(enemy) < range + MARGIN)
                && !mind.footwork.step(awayX, awayZ)
                && !mind.footwork.step(awayZ, -awayX)) {
            mind.footwork.step(-awayZ, awayX);
        }
    }
}

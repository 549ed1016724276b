package aiprof.simulator.mind.partner;

import aiprof.simulator.world.AiEventType;

/** Fires at a visible enemy, strafing if the partner's file says so. A sniper stands still with a longer, narrower view, decides more often, and aims more steadily at the head. */
public class ShootAction implements PartnerActionExecutor {
    private final PartnerMind mind;
    private final boolean sniping;

    protected ShootAction(PartnerMind mind, boolean sniping) {
        this.sniping = sniping;
        this.mind = mind;
    }

    /** Faces the enemy, and fires if it can. */
    static void coverTheEnemy(PartnerMind mind) {
        PartnerFighterMemory enemy = mind.enemy();
        mind.turnTo(enemy.x(), enemy.z());
        if (enemy.isVisible()) {
            boolean clear = mind.shooter.hasLineOfFire(mind.body.x(), mind.body.z(), enemy);
            mind.shooter.shootAt(enemy.body, mind.perception.isScoped(), clear && mind.perception.hasReactedTo(enemy));
        }
    }

    @Override
    public String obstacle(boolean running) {
        PartnerFighterMemory enemy = mind.enemy();
        if (!mind.shooter.reaches(mind.distanceTo(enemy))) {
            return "the enemy is out of range";
        }
        if (!mind.shooter.hasLineOfFire(mind.body.x(), mind.body.z(), enemy)) {
            return "it has no line of fire";
        }
        return mind.shooter.isClearOfAllies(enemy.x(), enemy.z()) ? POSSIBLE : "an ally is in the way";
    }

    @Override
    public void start() {
        if (sniping) {
            mind.perception.useScope(true);
            mind.did(AiEventType.SNIPED, mind.enemy().body);
        }
    }

    @Override
    public void stop() {
        mind.perception.useScope(false);
    }

    @Override
    public void act() {
        if (!sniping) {
            move();
        }
        coverTheEnemy(mind);
    }

    /** Gives the orders for its feet while it shoots. */
    protected void move() {
        mind.movement.strafe(mind.enemy());
    }
}

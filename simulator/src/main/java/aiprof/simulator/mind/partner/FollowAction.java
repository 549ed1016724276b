package aiprof.simulator.mind.partner;

import aiprof.simulator.world.AiEventType;

/** Runs after an enemy, or to where it was last known to be. */
final class FollowAction implements PartnerActionExecutor {
    private static final double CLOSE = 8;

    private final PartnerMind mind;

    FollowAction(PartnerMind mind) {
        this.mind = mind;
    }

    @Override
    public String obstacle(boolean running) {
        PartnerFighterMemory enemy = mind.enemy();
        if (enemy.isTrailCold()) {
            return "the trail ends here";
        }
        return enemy.isVisible() && mind.distanceTo(enemy) <= CLOSE ? "it has caught up" : POSSIBLE;
    }

    @Override
    public void start() {
        mind.did(AiEventType.PURSUED, mind.enemy().body);
    }

    @Override
    public void act() {
        PartnerFighterMemory enemy = mind.enemy();
        if (mind.distanceTo(enemy) > CLOSE && mind.movement.goTo(enemy.x(), enemy.z())) {
            return;
        }
        mind.turnTo(enemy.x(), enemy.z());
        // The partner faces the exact spot before giving up, since it may have been hit from behind.
        if (!enemy.isVisible()
                && mind.body.forwardPart(enemy.x() - mind.body.x(), enemy.z() - mind.body.z())
                        >= 0.9 * mind.distanceTo(enemy)) {
            enemy.loseTrail();
        }
    }
}

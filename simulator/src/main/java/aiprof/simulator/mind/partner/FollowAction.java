package aiprof.simulator.mind.partner;

import aiprof.simulator.world.AiEvent;

/** Runs after an enemy, or to where it was last known to be. */
final class FollowAction implements ActionExecutor {
    private static final double CLOSE = 8;

    private final PartnerContext partnerContext;

    FollowAction(PartnerContext partnerContext) {
        this.partnerContext = partnerContext;
    }

    @Override
    public String obstacle(boolean running) {
        KnownFighter enemy = partnerContext.enemy();
        if (enemy.isTrailCold()) {
            return "the trail ends here";
        }
        return enemy.isVisible() && partnerContext.partnerMovement.distanceTo(enemy) <= CLOSE
                ? "it has caught up"
                : POSSIBLE;
    }

    @Override
    public void start() {
        partnerContext.did(AiEvent.PURSUED, partnerContext.enemy().body);
    }

    @Override
    public void act() {
        KnownFighter enemy = partnerContext.enemy();
        if (partnerContext.partnerMovement.distanceTo(enemy) > CLOSE
                && partnerContext.partnerMovement.goTo(enemy.x(), enemy.z())) {
            return;
        }
        partnerContext.partnerMovement.turnTo(enemy.x(), enemy.z());
        // The partner faces the exact spot before giving up, since it may have been hit from behind.
        if (!enemy.isVisible()
                && partnerContext.body.forwardPart(
                                enemy.x() - partnerContext.body.x(), enemy.z() - partnerContext.body.z())
                        >= 0.9 * partnerContext.partnerMovement.distanceTo(enemy)) {
            enemy.loseTrail();
        }
    }
}

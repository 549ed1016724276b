package aiprof.simulator.mind.partner;

import aiprof.simulator.world.AiEvent;
import aiprof.simulator.world.Body;

/** Fires at the cover that an enemy went behind. */
final class SuppressiveFireAction implements ActionExecutor {
    /** Its shots must land at least this near to where the enemy was. */
    private static final double NEAR = 25;

    private final PartnerContext partnerContext;

    SuppressiveFireAction(PartnerContext partnerContext) {
        this.partnerContext = partnerContext;
    }

    @Override
    public String obstacle(boolean running) {
        KnownFighter enemy = partnerContext.enemy();
        if (!enemy.wasSighted()) {
            return "it has not seen the enemy yet";
        }
        Body body = partnerContext.body;
        double height = partnerContext.bodyAimPoints.eyeY(body);
        double share =
                partnerContext.fight.terrain().clearShare(body.x(), height, body.z(), enemy.x(), height, enemy.z());
        return enemy.isTrailCold() || (1 - share) * partnerContext.partnerMovement.distanceTo(enemy) > NEAR
                ? "it has no line of fire to the enemy's cover"
                : POSSIBLE;
    }

    @Override
    public void start() {
        partnerContext.did(AiEvent.SUPPRESSED, partnerContext.enemy().body);
    }

    @Override
    public void act() {
        partnerContext.partnerShooter.suppress(partnerContext.enemy());
    }
}

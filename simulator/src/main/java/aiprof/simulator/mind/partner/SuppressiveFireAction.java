package aiprof.simulator.mind.partner;

import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;

/** Fires at the cover that an enemy went behind. */
final class SuppressiveFireAction implements PartnerActionExecutor {
    /** Its shots must land at least this near to where the enemy was. */
    private static final double NEAR = 25;

    private final PartnerMind mind;

    SuppressiveFireAction(PartnerMind mind) {
        this.mind = mind;
    }

    @Override
    public String obstacle(boolean running) {
        PartnerFighterMemory enemy = mind.enemy();
        if (!enemy.wasSighted()) {
            return "it has not seen the enemy yet";
        }
        Body body = mind.body;
        double height = mind.bodyAimPoints.eyeY(body);
        double share = mind.fight.terrain().clearShare(body.x(), height, body.z(), enemy.x(), height, enemy.z());
        return enemy.isTrailCold() || (1 - share) * mind.distanceTo(enemy) > NEAR
                ? "it has no line of fire to the enemy's cover"
                : POSSIBLE;
    }

    @Override
    public void start() {
        mind.did(AiEventType.SUPPRESSED, mind.enemy().body);
    }

    @Override
    public void act() {
        mind.shooter.suppress(mind.enemy());
    }
}

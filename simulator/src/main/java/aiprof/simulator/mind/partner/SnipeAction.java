package aiprof.simulator.mind.partner;

import aiprof.simulator.world.AiEvent;

/** Stands still with a longer, narrower view, decides more often, and aims more steadily at the head. */
final class SnipeAction implements ActionExecutor {
    private final PartnerContext partnerContext;

    SnipeAction(PartnerContext partnerContext) {
        this.partnerContext = partnerContext;
    }

    @Override
    public String obstacle(boolean running) {
        return ShootAction.obstacleToFire(partnerContext);
    }

    @Override
    public void start() {
        partnerContext.partnerPerception.useScope(true);
        partnerContext.did(AiEvent.SNIPED, partnerContext.enemy().body);
    }

    @Override
    public void act() {
        ShootAction.coverTheEnemy(partnerContext);
    }

    @Override
    public void stop() {
        partnerContext.partnerPerception.useScope(false);
    }
}

package aiprof.simulator.mind.partner;

import aiprof.simulator.world.AiEvent;

/** Stands still with a longer, narrower view, decides more often, and aims more steadily at the head. */
final class SnipeAction implements ActionExecutor {
    private final PartnerMind mind;

    SnipeAction(PartnerMind mind) {
        this.mind = mind;
    }

    @Override
    public String obstacle(boolean running) {
        return ShootAction.obstacleToFire(mind);
    }

    @Override
    public void start() {
        mind.perception.useScope(true);
        mind.did(AiEvent.SNIPED, mind.enemy().body);
    }

    @Override
    public void act() {
        ShootAction.coverTheEnemy(mind);
    }

    @Override
    public void stop() {
        mind.perception.useScope(false);
    }
}

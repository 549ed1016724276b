package aiprof.simulator.mind.partner;

import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.terrain.Vec2;

/** Goes back to where it stood at the start. */
final class GoHomeAction implements PartnerActionExecutor {
    /** The partner does not go home when it is nearer than this. */
    private static final double NEAR = 10;

    private final PartnerMind mind;
    private boolean back;

    GoHomeAction(PartnerMind mind) {
        this.mind = mind;
    }

    @Override
    public String obstacle(boolean running) {
        Vec2 home = mind.movement.home();
        boolean there = mind.distanceTo(home.x, home.z) <= NEAR;
        return there && (back || !running) ? "it is where it stood" : POSSIBLE;
    }

    @Override
    public void start() {
        back = false;
    }

    @Override
    public void act() {
        Vec2 home = mind.movement.home();
        if (!mind.movement.goTo(home.x, home.z) && !back) {
            back = true;
            mind.did(AiEventType.RETURNED);
        }
    }
}

package aiprof.simulator.mind.partner;

import aiprof.simulator.world.AiEvent;
import aiprof.simulator.world.terrain.Vec2;

/** Goes back to where it stood at the start. */
final class GoHomeAction implements ActionExecutor {
    /** The partner does not go home when it is nearer than this. */
    private static final double NEAR = 10;

    private final PartnerContext partnerContext;
    private boolean back;

    GoHomeAction(PartnerContext partnerContext) {
        this.partnerContext = partnerContext;
    }

    @Override
    public String obstacle(boolean running) {
        Vec2 home = partnerContext.partnerMovement.home();
        boolean there = partnerContext.partnerMovement.distanceTo(home.x, home.z) <= NEAR;
        return there && (back || !running) ? "it is where it stood" : POSSIBLE;
    }

    @Override
    public void start() {
        back = false;
    }

    @Override
    public void act() {
        Vec2 home = partnerContext.partnerMovement.home();
        if (!partnerContext.partnerMovement.goTo(home.x, home.z) && !back) {
            back = true;
            partnerContext.did(AiEvent.RETURNED);
        }
    }
}

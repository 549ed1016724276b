package aiprof.simulator.mind.partner;

import aiprof.simulator.world.AiEvent;
import aiprof.simulator.world.terrain.Vec2;

/** Walks between random positions: ever farther from where it lost an enemy, or anywhere nearby. */
final class WanderAction implements ActionExecutor {
    private static final double FIRST_REACH = 30;
    private static final double WIDEST_REACH = 200;
    /** The partner gives up on a position that it has not reached in this many frames. */
    private static final int MOST_FRAMES = 400;

    private final PartnerContext partnerContext;
    private final boolean searching;
    private final Vec2 place = new Vec2();
    private double reach;
    private int pickedFrame;

    WanderAction(PartnerContext partnerContext, boolean searching) {
        this.partnerContext = partnerContext;
        this.searching = searching;
    }

    @Override
    public void start() {
        reach = searching ? FIRST_REACH : WIDEST_REACH;
        if (searching) {
            partnerContext.did(AiEvent.SEARCHED, partnerContext.enemy().body);
        }
        pick();
    }

    @Override
    public void act() {
        if (!partnerContext.partnerMovement.goTo(place.x, place.z)
                || partnerContext.now() - pickedFrame > MOST_FRAMES) {
            reach = Math.min(WIDEST_REACH, reach + FIRST_REACH);
            pick();
        }
    }

    private void pick() {
        pickedFrame = partnerContext.now();
        partnerContext.partnerMovement.pickPlace(
                searching ? partnerContext.enemy().x() : partnerContext.body.x(),
                searching ? partnerContext.enemy().z() : partnerContext.body.z(),
                reach,
                place);
    }
}

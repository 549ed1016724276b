package aiprof.simulator.mind.partner;

import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.terrain.Vec2;

/** Walks between random positions: ever farther from where it lost an enemy, or anywhere nearby. */
final class WanderAction implements PartnerActionExecutor {
    private static final double FIRST_REACH = 30;
    private static final double WIDEST_REACH = 200;
    /** The partner gives up on a position that it has not reached in this many frames. */
    private static final int MOST_FRAMES = 400;

    private final PartnerMind mind;
    private final boolean searching;
    private final Vec2 place = new Vec2();
    private double reach;
    private int pickedFrame;

    WanderAction(PartnerMind mind, boolean searching) {
        this.mind = mind;
        this.searching = searching;
    }

    @Override
    public void start() {
        reach = searching ? FIRST_REACH : WIDEST_REACH;
        if (searching) {
            mind.did(AiEventType.SEARCHED, mind.enemy().body);
        }
        pick();
    }

    @Override
    public void act() {
        if (!mind.movement.goTo(place.x, place.z) || mind.now() - pickedFrame > MOST_FRAMES) {
            reach = Math.min(WIDEST_REACH, reach + FIRST_REACH);
            pick();
        }
    }

    private void pick() {
        pickedFrame = mind.now();
        mind.movement.pickPlace(
                searching ? mind.enemy().x() : mind.body.x(),
                searching ? mind.enemy().z() : mind.body.z(),
                reach,
                place);
    }
}

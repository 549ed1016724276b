package aiprof.simulator.partner.action;

import aiprof.simulator.events.Deed;
import aiprof.simulator.partner.self.Self;
import aiprof.simulator.terrain.Point;

/** Walks between random positions: ever farther from where it lost an enemy, or anywhere nearby. */
final class Wander implements Behaviour {
    private static final double FIRST_REACH = 30;
    private static final double WIDEST_REACH = 200;
    /** The partner gives up on a position that it has not reached in this many frames. */
    private static final int MOST_FRAMES = 400;

    private final Self self;
    private final boolean searching;
    private final Point place = new Point();
    private double reach;
    private int pickedFrame;

    Wander(Self self, boolean searching) {
        this.self = self;
        this.searching = searching;
    }

    @Override
    public void start() {
        reach = searching ? FIRST_REACH : WIDEST_REACH;
        if (searching) {
            self.did(Deed.SEARCHED, self.enemy().body);
        }
        pick();
    }

    @Override
    public void act() {
        if (!self.walker.goTo(place.x, place.z) || self.now() - pickedFrame > MOST_FRAMES) {
            reach = Math.min(WIDEST_REACH, reach + FIRST_REACH);
            pick();
        }
    }

    private void pick() {
        pickedFrame = self.now();
        self.walker.pickPlace(
                searching ? self.enemy().x() : self.body.x(),
                searching ? self.enemy().z() : self.body.z(),
                reach,
                place);
    }
}

package aiprof.simulator.partner.action;

import aiprof.simulator.events.Deed;
import aiprof.simulator.partner.self.Self;
import aiprof.simulator.terrain.Point;

/** Goes back to where it stood at the start. */
final class GoHome implements Behaviour {
    /** The partner does not go home when it is nearer than this. */
    private static final double NEAR = 10;

    private final Self self;
    private boolean back;

    GoHome(Self self) {
        this.self = self;
    }

    @Override
    public String obstacle(boolean running) {
        Point home = self.walker.home();
        boolean there = self.walker.distanceTo(home.x, home.z) <= NEAR;
        return there && (back || !running) ? "it is where it stood" : POSSIBLE;
    }

    @Override
    public void start() {
        back = false;
    }

    @Override
    public void act() {
        Point home = self.walker.home();
        if (!self.walker.goTo(home.x, home.z) && !back) {
            back = true;
            self.did(Deed.RETURNED);
        }
    }
}

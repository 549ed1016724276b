package aiprof.simulator.partner.action;

import aiprof.simulator.events.Deed;
import aiprof.simulator.partner.self.Self;

/** Stands still with a longer, narrower view, decides more often, and aims more steadily at the head. */
final class Snipe implements Behaviour {
    private final Self self;

    Snipe(Self self) {
        this.self = self;
    }

    @Override
    public String obstacle(boolean running) {
        return Shoot.obstacleToFire(self);
    }

    @Override
    public void start() {
        self.lookout.useScope(true);
        self.did(Deed.SNIPED, self.enemy().body);
    }

    @Override
    public void act() {
        Shoot.coverTheEnemy(self);
    }

    @Override
    public void stop() {
        self.lookout.useScope(false);
    }
}

package aiprof.simulator.partner.action;

import aiprof.simulator.events.Deed;
import aiprof.simulator.partner.self.Acquaintance;
import aiprof.simulator.partner.self.Self;

/** Runs after an enemy, or to where it was last known to be. */
final class Follow implements Behaviour {
    private static final double CLOSE = 8;

    private final Self self;

    Follow(Self self) {
        this.self = self;
    }

    @Override
    public String obstacle(boolean running) {
        Acquaintance enemy = self.enemy();
        if (enemy.isTrailCold()) {
            return "the trail ends here";
        }
        return enemy.isVisible() && self.walker.distanceTo(enemy) <= CLOSE ? "it has caught up" : POSSIBLE;
    }

    @Override
    public void start() {
        self.did(Deed.PURSUED, self.enemy().body);
    }

    @Override
    public void act() {
        Acquaintance enemy = self.enemy();
        if (self.walker.distanceTo(enemy) > CLOSE && self.walker.goTo(enemy.x(), enemy.z())) {
            return;
        }
        self.walker.turnTo(enemy.x(), enemy.z());
        // The partner faces the exact spot before giving up, since it may have been hit from behind.
        if (!enemy.isVisible()
                && self.body.forwardPart(enemy.x() - self.body.x(), enemy.z() - self.body.z())
                        >= 0.9 * self.walker.distanceTo(enemy)) {
            enemy.loseTrail();
        }
    }
}

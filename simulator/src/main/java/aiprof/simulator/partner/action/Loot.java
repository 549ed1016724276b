package aiprof.simulator.partner.action;

import aiprof.simulator.partner.self.Self;
import aiprof.simulator.partner.self.Spoils;
import org.jspecify.annotations.Nullable;

/** Takes items from the floor and from dead fighters, the best first. */
final class Loot implements Behaviour {
    private static final double WITHIN_REACH = 8;
    private static final int FRAMES_PER_ITEM = 40;

    private final Self self;
    private Spoils.@Nullable Prize wanted;
    private int stoopedFrames;

    Loot(Self self) {
        this.self = self;
    }

    @Override
    public String obstacle(boolean running) {
        wanted = self.spoils.best(self);
        return wanted == null ? "there is nothing to loot" : POSSIBLE;
    }

    @Override
    public void start() {
        stoopedFrames = 0;
    }

    @Override
    public void act() {
        if (wanted == null || !self.spoils.isThereToTake(wanted)) {
            return;
        }
        if (self.walker.distanceTo(wanted.x(), wanted.z()) > WITHIN_REACH) {
            self.walker.goTo(wanted.x(), wanted.z());
            return;
        }
        self.body.legs().crouch();
        if (++stoopedFrames >= FRAMES_PER_ITEM) {
            stoopedFrames = 0;
            self.spoils.take(wanted, self);
        }
    }
}

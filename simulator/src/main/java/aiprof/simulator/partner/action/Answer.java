package aiprof.simulator.partner.action;

import aiprof.simulator.events.Deed;
import aiprof.simulator.partner.self.Acquaintance;
import aiprof.simulator.partner.self.Self;
import java.util.Objects;

/** Runs to whoever called for help. */
final class Answer implements Behaviour {
    private static final double CLOSE = 20;

    private final Self self;

    Answer(Self self) {
        this.self = self;
    }

    @Override
    public String obstacle(boolean running) {
        return self.loyalties.caller() == null ? "it heeds no call" : POSSIBLE;
    }

    @Override
    public void start() {
        self.did(Deed.ANSWERED, Objects.requireNonNull(self.loyalties.caller()).body);
    }

    @Override
    public void act() {
        Acquaintance caller = self.loyalties.caller();
        if (caller != null && (self.walker.distanceTo(caller) <= CLOSE || !self.walker.goTo(caller.x(), caller.z()))) {
            self.loyalties.forgetCall();
        }
    }
}

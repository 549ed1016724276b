package aiprof.simulator.mind.partner;

import aiprof.simulator.world.AiEventType;
import java.util.Objects;

/** Runs to whoever called for help. */
final class AnswerCallAction implements PartnerActionExecutor {
    private static final double CLOSE = 20;

    private final PartnerMind mind;

    AnswerCallAction(PartnerMind mind) {
        this.mind = mind;
    }

    @Override
    public String obstacle(boolean running) {
        return mind.relations.caller() == null ? "it heeds no call" : POSSIBLE;
    }

    @Override
    public void start() {
        mind.did(AiEventType.ANSWERED, Objects.requireNonNull(mind.relations.caller()).body);
    }

    @Override
    public void act() {
        PartnerFighterMemory caller = mind.relations.caller();
        if (caller != null && (mind.distanceTo(caller) <= CLOSE || !mind.movement.goTo(caller.x(), caller.z()))) {
            mind.relations.forgetCall();
        }
    }
}

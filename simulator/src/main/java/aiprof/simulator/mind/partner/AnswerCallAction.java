package aiprof.simulator.mind.partner;

import aiprof.simulator.world.AiEvent;
import java.util.Objects;

/** Runs to whoever called for help. */
final class AnswerCallAction implements ActionExecutor {
    private static final double CLOSE = 20;

    private final PartnerContext partnerContext;

    AnswerCallAction(PartnerContext partnerContext) {
        this.partnerContext = partnerContext;
    }

    @Override
    public String obstacle(boolean running) {
        return partnerContext.partnerRelations.caller() == null ? "it heeds no call" : POSSIBLE;
    }

    @Override
    public void start() {
        partnerContext.did(AiEvent.ANSWERED, Objects.requireNonNull(partnerContext.partnerRelations.caller()).body);
    }

    @Override
    public void act() {
        KnownFighter caller = partnerContext.partnerRelations.caller();
        if (caller != null
                && (partnerContext.partnerMovement.distanceTo(caller) <= CLOSE
                        || !partnerContext.partnerMovement.goTo(caller.x(), caller.z()))) {
            partnerContext.partnerRelations.forgetCall();
        }
    }
}

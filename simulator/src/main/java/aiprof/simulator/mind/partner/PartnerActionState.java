package aiprof.simulator.mind.partner;

import aiprof.model.mechanics.fighter.CompiledConsideration;
import aiprof.model.mechanics.fighter.PartnerActionScoring;
import aiprof.model.profile.partner.PartnerActionPrecondition;
import aiprof.model.profile.partner.SparringPartner;
import aiprof.simulator.world.PartnerActionScores;
import aiprof.simulator.world.SimMath;

/** One of a partner's actions in one fight: how it scores, what it does, and when it last ran. */
final class PartnerActionState {
    private static final String LOW_SCORE = "its Score is not above 0";

    PartnerActionExecutor actionExecutor;
    private final double base;
    private final PartnerActionPrecondition[] preconditions;
    private final CompiledConsideration[] terms;
    private final String[] unmet;
    private boolean running;
    private int changedFrame;
    private String blame = "";

    PartnerActionState(PartnerActionScoring scoring, PartnerMind mind) {
        actionExecutor = PartnerActionExecutor.of(scoring.type(), mind);
        base = scoring.base();
        preconditions = scoring.type().needs().toArray(PartnerActionPrecondition[]::new);
        terms = scoring.terms().toArray(CompiledConsideration[]::new);
        unmet = scoring.terms().stream().map(term -> "not " + term.text()).toArray(String[]::new);
    }

    void reset() {
        running = false;
        changedFrame = SimMath.LONG_AGO;
    }

    void start(int frame) {
        running = true;
        changedFrame = frame;
        actionExecutor.start();
    }

    void stop(int frame) {
        running = false;
        changedFrame = frame;
        actionExecutor.stop();
    }

    int framesRunning(int now) {
        return running ? now - changedFrame : 0;
    }

    /** The maximum while the action is running, so that a cooldown between runs does not interrupt it. */
    int framesSinceRun(int now) {
        return running ? SparringPartner.LONGEST : now - changedFrame;
    }

    /**
     * Records the action's score and whatever rules it out. Returns whether it can run.
     *
     * @param shown whether the score is wanted even if a precondition fails
     */
    boolean weigh(ConsiderationInputEvaluator considerations, PartnerActionScores decision, int index, boolean shown) {
        String reason = lack(considerations);
        double score = shown || reason.isEmpty() ? score(considerations) : 0;
        if (reason.isEmpty()) {
            reason = score > 0 ? actionExecutor.obstacle(running) : blame;
        }
        decision.note(index, score, reason);
        return reason.isEmpty();
    }

    private String lack(ConsiderationInputEvaluator considerations) {
        for (PartnerActionPrecondition precondition : preconditions) {
            if (!considerations.has(precondition)) {
                return precondition.lack();
            }
        }
        return PartnerActionExecutor.POSSIBLE;
    }

    /** The reason recorded is the consideration that lowered the score most, whether by holding or not. */
    private double score(ConsiderationInputEvaluator considerations) {
        double sum = base;
        double greatestLoss = 0;
        blame = LOW_SCORE;
        for (int index = 0; index < terms.length; index++) {
            CompiledConsideration term = terms[index];
            double added = term.at(considerations.read(term.input(), this));
            double loss = Math.max(0, term.add()) - added;
            sum += added;
            if (loss > greatestLoss) {
                greatestLoss = loss;
                blame = term.add() < 0 ? term.text() : unmet[index];
            }
        }
        return PartnerActionScoring.score(sum);
    }
}

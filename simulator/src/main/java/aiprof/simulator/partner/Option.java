package aiprof.simulator.partner;

import aiprof.model.partner.Scoring;
import aiprof.model.partner.Term;
import aiprof.model.profile.partner.Need;
import aiprof.model.profile.partner.Partner;
import aiprof.simulator.core.Numbers;
import aiprof.simulator.events.Decision;
import aiprof.simulator.partner.action.Behaviour;
import aiprof.simulator.partner.action.Behaviours;
import aiprof.simulator.partner.self.Self;

/** One of a partner's actions in one fight: how it scores, what it does, and when it last ran. */
final class Option {
    private static final String LOW_SCORE = "its Score is not above 0";

    final Behaviour behaviour;
    private final double base;
    private final Need[] needs;
    private final Term[] terms;
    private final String[] unmet;
    private boolean running;
    private int changedFrame;
    private String blame = "";

    Option(Scoring scoring, Self self) {
        behaviour = Behaviours.of(scoring.type(), self);
        base = scoring.base();
        needs = scoring.type().needs().toArray(Need[]::new);
        terms = scoring.terms().toArray(Term[]::new);
        unmet = scoring.terms().stream().map(term -> "not " + term.text()).toArray(String[]::new);
    }

    void reset() {
        running = false;
        changedFrame = Numbers.LONG_AGO;
    }

    void start(int frame) {
        running = true;
        changedFrame = frame;
        behaviour.start();
    }

    void stop(int frame) {
        running = false;
        changedFrame = frame;
        behaviour.stop();
    }

    int framesRunning(int now) {
        return running ? now - changedFrame : 0;
    }

    /** The maximum while the action is running, so that a cooldown between runs does not interrupt it. */
    int framesSinceRun(int now) {
        return running ? Partner.LONGEST : now - changedFrame;
    }

    /**
     * Records the action's score and whatever rules it out. Returns whether it can run.
     *
     * @param shown whether the score is wanted even if a precondition fails
     */
    boolean weigh(Gauges gauges, Decision decision, int index, boolean shown) {
        String reason = lack(gauges);
        double score = shown || reason.isEmpty() ? score(gauges) : 0;
        if (reason.isEmpty()) {
            reason = score > 0 ? behaviour.obstacle(running) : blame;
        }
        decision.note(index, score, reason);
        return reason.isEmpty();
    }

    private String lack(Gauges gauges) {
        for (Need need : needs) {
            if (!gauges.has(need)) {
                return need.lack();
            }
        }
        return Behaviour.POSSIBLE;
    }

    /** The reason recorded is the consideration that lowered the score most, whether by holding or not. */
    private double score(Gauges gauges) {
        double sum = base;
        double greatestLoss = 0;
        blame = LOW_SCORE;
        for (int index = 0; index < terms.length; index++) {
            Term term = terms[index];
            double added = term.at(gauges.read(term.input(), this));
            double loss = Math.max(0, term.add()) - added;
            sum += added;
            if (loss > greatestLoss) {
                greatestLoss = loss;
                blame = term.add() < 0 ? term.text() : unmet[index];
            }
        }
        return Scoring.score(sum);
    }
}

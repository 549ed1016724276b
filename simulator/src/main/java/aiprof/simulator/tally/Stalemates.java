package aiprof.simulator.tally;

import aiprof.model.source.Words;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Fight;
import aiprof.simulator.core.Outcome;
import aiprof.simulator.oni.OniMind;
import aiprof.simulator.oni.Standing;
import aiprof.simulator.partner.PartnerMind;

/** Says why a duel was drawn. */
public final class Stalemates {
    private Stalemates() {}

    /** A clause that can follow "because", for a fight that has just ended. */
    public static String reason(Outcome outcome, Fight fight) {
        if (outcome == Outcome.DOUBLE_KILL) {
            return "both sides fell on the same frame";
        }
        String first = stateOf(fight, 0);
        String second = stateOf(fight, 1);
        return "time ran out with " + (first.equals(second) ? "both " + first : "A " + first + " and B " + second);
    }

    private static String stateOf(Fight fight, int side) {
        for (int index = 0; index < fight.size(); index++) {
            Body body = fight.body(index);
            if (body.side() == side && body.isAlive() && body.mind() instanceof PartnerMind partner) {
                return partner.action()
                        .map(action -> "on its action " + Words.quote(action))
                        .orElse("with no action to run");
            }
            if (body.side() == side && body.isAlive() && body.mind() instanceof OniMind mind) {
                return phrase(mind.standing());
            }
        }
        return "still standing";
    }

    private static String phrase(Standing standing) {
        return switch (standing) {
            case UNAWARE -> "unaware of the enemy";
            case COWERING -> "cowering";
            case OUT_OF_AMMUNITION -> "out of ammunition";
            case KEEPING_ITS_DISTANCE -> "neither shooting nor closing in";
            case SHOOTING -> "still shooting";
            case IN_MELEE -> "still in melee";
        };
    }
}

package aiprof.simulator.run;

import aiprof.model.source.EnglishWords;
import aiprof.simulator.mind.oni.AiStatus;
import aiprof.simulator.mind.oni.OniMind;
import aiprof.simulator.mind.partner.PartnerMind;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.DuelOutcome;
import aiprof.simulator.world.Fight;

/** Says why a duel was drawn. */
public final class DrawExplainer {
    private DrawExplainer() {}

    /** A clause that can follow "because", for a fight that has just ended. */
    public static String reason(DuelOutcome outcome, Fight fight) {
        if (outcome == DuelOutcome.DOUBLE_KILL) {
            return "both sides fell on the same frame";
        }
        String first = stateOf(fight, 0);
        String second = stateOf(fight, 1);
        return "time ran out with " + (first.equals(second) ? "both " + first : "A " + first + " and B " + second);
    }

    private static String stateOf(Fight fight, int side) {
        for (int index = 0; index < fight.size(); index++) {
            Body body = fight.body(index);
            if (body.side() == side
                    && body.isAlive()
                    && body.bodySpec().traits().unkillable()
                    && body.healthAndShields().health() == 1) {
                return "beaten but Unkillable";
            }
            if (body.side() == side && body.isAlive() && body.mind() instanceof PartnerMind partner) {
                return partner.action()
                        .map(action -> "on its action " + EnglishWords.quote(action))
                        .orElse("with no action to run");
            }
            if (body.side() == side && body.isAlive() && body.mind() instanceof OniMind mind) {
                return phrase(mind.aiStatus());
            }
        }
        return "still standing";
    }

    private static String phrase(AiStatus aiStatus) {
        return switch (aiStatus) {
            case UNAWARE -> "unaware of the enemy";
            case COWERING -> "cowering";
            case OUT_OF_AMMUNITION -> "out of ammunition";
            case KEEPING_ITS_DISTANCE -> "neither shooting nor closing in";
            case SHOOTING -> "still shooting";
            case IN_MELEE -> "still in melee";
        };
    }
}

package aiprof.simulator.melee;

import aiprof.model.moves.ZeroReason;
import aiprof.model.profile.melee.Branch;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Clip;
import aiprof.simulator.core.Numbers;
import aiprof.simulator.moves.Reach;
import aiprof.simulator.moves.Strike;

/** Works out the effective weights of the techniques under {@code Evades}. */
final class EvadeWeigher {
    private static final double STILL_HIT = 0.3;
    private static final double NO_TRAVEL = 1e-6;

    private final Style style;
    private final Habits habits;
    private final Body body;
    private final Reach reach;
    private final Product weight = new Product();

    EvadeWeigher(Style style, Habits habits, Body body, Reach reach) {
        this.style = style;
        this.habits = habits;
        this.body = body;
        this.reach = reach;
    }

    void weighAll(Weights table, Body attacker, Strike incoming) {
        table.begin(Branch.EVADE, body.distanceTo(attacker));
        for (int number = table.first(); number < table.end(); number++) {
            Plan plan = style.plans[number];
            if (plan.never != null) {
                table.ruleOut(number, plan.never);
            } else {
                weigh(plan, ((Step.Evade) plan.steps[0]).clip(), attacker, incoming);
                weight.writeTo(table, plan);
            }
        }
    }

    private void weigh(Plan plan, Clip evade, Body attacker, Strike incoming) {
        evade.premises().rely();
        double left = evade.leftAfter(evade.frames());
        double forward = evade.forwardAfter(evade.frames());
        double stepX = body.worldX(left, forward);
        double stepZ = body.worldZ(left, forward);
        weight.start(plan.weight);
        boolean usable = weight.needs(!habits.isCoolingDown(plan, body.fight().frame()), ZeroReason.COOLING_DOWN)
                && weight.needs(plan.openingStance == body.stance(), ZeroReason.WRONG_STANCE)
                && weight.needs(
                        body.fight().terrain().canWalk(body.x(), body.z(), body.x() + stepX, body.z() + stepZ),
                        ZeroReason.NO_ROOM_TO_EVADE)
                && weight.times(
                        escapeFactor(attacker.forwardPart(stepX, stepZ), attacker.leftPart(stepX, stepZ)),
                        ZeroReason.TOWARDS_ATTACKER);
        if (usable
                && reach.framesUntilHit(incoming, attacker.playback().played(), attacker, body, evade) != Reach.NEVER) {
            weight.times(STILL_HIT, ZeroReason.TOWARDS_ATTACKER);
        }
    }

    /** The travel is along the attacker's facing, where positive is away, and across it. */
    private static double escapeFactor(double away, double sideways) {
        if (Math.abs(sideways) < NO_TRAVEL) {
            return away < -NO_TRAVEL ? 0 : 1;
        }
        return Numbers.saturate(1 + 2 * away / Math.abs(sideways));
    }
}

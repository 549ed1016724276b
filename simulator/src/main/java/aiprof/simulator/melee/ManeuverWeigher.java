package aiprof.simulator.melee;

import aiprof.model.game.ManeuverType;
import aiprof.model.moves.ZeroReason;
import aiprof.model.profile.melee.Branch;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Fight;
import aiprof.simulator.core.Numbers;

/** Works out the effective weights of the techniques under {@code Maneuvers}, for an AI that waits for its turn. */
final class ManeuverWeigher {
    private static final double LEAST_THRESHOLD = 5;
    private static final double CROWDED_DEGREES = 30;

    private final Style style;
    private final Habits habits;
    private final Situation now;
    private final Brawl brawl;
    private final Product weight = new Product();

    ManeuverWeigher(Style style, Habits habits, Situation now, Brawl brawl) {
        this.style = style;
        this.habits = habits;
        this.now = now;
        this.brawl = brawl;
    }

    void weighAll(Weights table) {
        table.begin(Branch.MANEUVER, now.distance);
        for (int number = table.first(); number < table.end(); number++) {
            Plan plan = style.plans[number];
            if (plan.never != null) {
                table.ruleOut(number, plan.never);
            } else {
                weigh(plan);
                weight.writeTo(table, plan);
            }
        }
    }

    private void weigh(Plan plan) {
        weight.start(plan.weight);
        boolean usable = weight.needs(!habits.isCoolingDown(plan, now.frame), ZeroReason.COOLING_DOWN)
                && weight.times(now.directionFactor(plan), ZeroReason.WRONG_DIRECTION)
                && weight.needs(
                        plan.openingStance == null || plan.openingStance == now.stance, ZeroReason.WRONG_STANCE);
        for (int index = 0; usable && index < plan.leadIn; index++) {
            usable = !(plan.steps[index] instanceof Step.Maneuver maneuver) || weighManeuver(maneuver);
        }
    }

    /** Unlike those under {@code Attacks}, these factors can exceed 1. */
    private boolean weighManeuver(Step.Maneuver maneuver) {
        double width = Math.max(LEAST_THRESHOLD, maneuver.threshold());
        return switch ((ManeuverType) maneuver.move().type()) {
            case Advance -> weight.times((now.distance - maneuver.range()) / width, ZeroReason.INSIDE_MIN_RANGE);
            case Retreat -> weight.times((maneuver.range() - now.distance) / width, ZeroReason.BEYOND_MAX_RANGE);
            case CircleLeft -> weight.times(1 - alliesToTheLeft(maneuver.minAngle()), ZeroReason.ALLY_IN_THE_WAY);
            case CircleRight -> weight.times(1 + alliesToTheLeft(maneuver.minAngle()), ZeroReason.ALLY_IN_THE_WAY);
            default -> true;
        };
    }

    /** The allies within the comfort angle around the target on the AI's left, minus those on its right. */
    private double alliesToTheLeft(double comfort) {
        Body body = now.body;
        Body target = now.target;
        Fight fight = body.fight();
        double ownX = body.x() - target.x();
        double ownZ = body.z() - target.z();
        double balance = 0;
        for (int place = 0; place < fight.size(); place++) {
            Body ally = fight.seated(place);
            if (ally != body && brawl.meleeOf(ally).isEngagedWith(target)) {
                double allyX = ally.x() - target.x();
                double allyZ = ally.z() - target.z();
                double leftwards = Angles.degreesOf(ownX * allyZ - ownZ * allyX, ownX * allyX + ownZ * allyZ);
                balance += Math.signum(leftwards) * share(Math.abs(leftwards), comfort);
            }
        }
        return balance;
    }

    private static double share(double apart, double comfort) {
        if (apart >= comfort) {
            return 0;
        }
        return apart <= CROWDED_DEGREES ? 1 : Numbers.saturate((comfort - apart) / (comfort - CROWDED_DEGREES));
    }
}

package aiprof.simulator.mind.melee;

import aiprof.model.mechanics.moves.ZeroWeightReason;
import aiprof.model.profile.game.ManeuverType;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.SimMath;

/** Works out the effective weights of the techniques under {@code Maneuvers}, for an AI that waits for its turn. */
final class ManeuverWeigher {
    private static final double LEAST_THRESHOLD = 5;
    private static final double CROWDED_DEGREES = 30;

    private final MeleeAi ai;
    private final MeleeSituation now;

    private final TechniqueWeights table;

    ManeuverWeigher(MeleeAi ai) {
        table = ai.table;
        this.ai = ai;
        now = ai.situation;
    }

    void weighAll() {
        table.begin(TechniqueBranch.MANEUVER, now.distance);
        for (int number = table.first(); number < table.end(); number++) {
            CompiledTechnique technique = ai.profile.techniques[number];
            if (technique.never != null) {
                table.ruleOut(number, technique.never);
            } else {
                weigh(technique);
                table.finish(number);
            }
        }
    }

    private void weigh(CompiledTechnique technique) {
        table.start(technique.weight);
        boolean usable = table.needs(!ai.history.isCoolingDown(technique, now.frame), ZeroWeightReason.COOLING_DOWN)
                && table.times(now.directionFactor(technique), ZeroWeightReason.WRONG_DIRECTION)
                && table.needs(
                        technique.openingStance == null || technique.openingStance == now.stance,
                        ZeroWeightReason.WRONG_STANCE);
        for (int index = 0; usable && index < technique.leadIn; index++) {
            usable = !(technique.steps[index] instanceof CompiledMove.Maneuver maneuver) || weighManeuver(maneuver);
        }
    }

    /** Unlike those under {@code Attacks}, these factors can exceed 1. */
    private boolean weighManeuver(CompiledMove.Maneuver maneuver) {
        double width = Math.max(LEAST_THRESHOLD, maneuver.threshold());
        return switch ((ManeuverType) maneuver.move().type()) {
            case Advance -> table.times((now.distance - maneuver.range()) / width, ZeroWeightReason.INSIDE_MIN_RANGE);
            case Retreat -> table.times((maneuver.range() - now.distance) / width, ZeroWeightReason.BEYOND_MAX_RANGE);
            case CircleLeft -> table.times(1 - alliesToTheLeft(maneuver.minAngle()), ZeroWeightReason.ALLY_IN_THE_WAY);
            case CircleRight -> table.times(1 + alliesToTheLeft(maneuver.minAngle()), ZeroWeightReason.ALLY_IN_THE_WAY);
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
            if (ally != body && ai.attackerAt(place, target) != null) {
                double allyX = ally.x() - target.x();
                double allyZ = ally.z() - target.z();
                double leftwards = SimMath.atanDegrees(ownX * allyZ - ownZ * allyX, ownX * allyX + ownZ * allyZ);
                balance += Math.signum(leftwards) * share(Math.abs(leftwards), comfort);
            }
        }
        return balance;
    }

    private static double share(double apart, double comfort) {
        if (apart >= comfort) {
            return 0;
        }
        return apart <= CROWDED_DEGREES ? 1 : SimMath.saturate((comfort - apart) / (comfort - CROWDED_DEGREES));
    }
}

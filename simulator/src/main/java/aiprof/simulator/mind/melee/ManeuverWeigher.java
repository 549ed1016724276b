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

    private final CompiledMeleeProfile compiledMeleeProfile;
    private final TechniqueHistory techniqueHistory;
    private final MeleeSituation now;
    private final MeleeSimulation meleeSimulation;
    private final WeightProduct weight = new WeightProduct();

    ManeuverWeigher(
            CompiledMeleeProfile compiledMeleeProfile,
            TechniqueHistory techniqueHistory,
            MeleeSituation now,
            MeleeSimulation meleeSimulation) {
        this.compiledMeleeProfile = compiledMeleeProfile;
        this.techniqueHistory = techniqueHistory;
        this.now = now;
        this.meleeSimulation = meleeSimulation;
    }

    void weighAll(TechniqueWeights table) {
        table.begin(TechniqueBranch.MANEUVER, now.distance);
        for (int number = table.first(); number < table.end(); number++) {
            CompiledTechnique compiledTechnique = compiledMeleeProfile.compiledTechniques[number];
            if (compiledTechnique.never != null) {
                table.ruleOut(number, compiledTechnique.never);
            } else {
                weigh(compiledTechnique);
                weight.writeTo(table, compiledTechnique);
            }
        }
    }

    private void weigh(CompiledTechnique compiledTechnique) {
        weight.start(compiledTechnique.weight);
        boolean usable = weight.needs(
                        !techniqueHistory.isCoolingDown(compiledTechnique, now.frame), ZeroWeightReason.COOLING_DOWN)
                && weight.times(now.directionFactor(compiledTechnique), ZeroWeightReason.WRONG_DIRECTION)
                && weight.needs(
                        compiledTechnique.openingStance == null || compiledTechnique.openingStance == now.stance,
                        ZeroWeightReason.WRONG_STANCE);
        for (int index = 0; usable && index < compiledTechnique.leadIn; index++) {
            usable = !(compiledTechnique.compiledMoves[index] instanceof CompiledMove.Maneuver maneuver)
                    || weighManeuver(maneuver);
        }
    }

    /** Unlike those under {@code Attacks}, these factors can exceed 1. */
    private boolean weighManeuver(CompiledMove.Maneuver maneuver) {
        double width = Math.max(LEAST_THRESHOLD, maneuver.threshold());
        return switch ((ManeuverType) maneuver.move().type()) {
            case Advance -> weight.times((now.distance - maneuver.range()) / width, ZeroWeightReason.INSIDE_MIN_RANGE);
            case Retreat -> weight.times((maneuver.range() - now.distance) / width, ZeroWeightReason.BEYOND_MAX_RANGE);
            case CircleLeft -> weight.times(1 - alliesToTheLeft(maneuver.minAngle()), ZeroWeightReason.ALLY_IN_THE_WAY);
            case CircleRight ->
                weight.times(1 + alliesToTheLeft(maneuver.minAngle()), ZeroWeightReason.ALLY_IN_THE_WAY);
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
            if (ally != body && meleeSimulation.meleeOf(ally).isEngagedWith(target)) {
                double allyX = ally.x() - target.x();
                double allyZ = ally.z() - target.z();
                double leftwards = MeleeAngles.degreesOf(ownX * allyZ - ownZ * allyX, ownX * allyX + ownZ * allyZ);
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

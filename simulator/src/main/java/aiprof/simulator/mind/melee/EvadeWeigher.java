package aiprof.simulator.mind.melee;

import aiprof.model.mechanics.moves.ZeroWeightReason;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.simulator.world.AnimationClip;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.moves.CompiledAttack;
import aiprof.simulator.world.moves.ReachPredictor;

/** Works out the effective weights of the techniques under {@code Evades}. */
final class EvadeWeigher {
    private static final double STILL_HIT = 0.3;
    private static final double NO_TRAVEL = 1e-6;

    private final CompiledMeleeProfile profile;
    private final TechniqueHistory history;
    private final Body body;
    private final ReachPredictor reach;
    private final TechniqueWeights table;

    EvadeWeigher(MeleeAi ai) {
        table = ai.table;
        profile = ai.profile;
        history = ai.history;
        body = ai.body;
        reach = ai.simulation.defence;
    }

    void weighAll(Body attacker, CompiledAttack incoming) {
        table.begin(TechniqueBranch.EVADE, body.distanceTo(attacker));
        for (int number = table.first(); number < table.end(); number++) {
            CompiledTechnique technique = profile.techniques[number];
            if (technique.never != null) {
                table.ruleOut(number, technique.never);
            } else {
                weigh(technique, ((CompiledMove.Evade) technique.steps[0]).clip(), attacker, incoming);
                table.finish(number);
            }
        }
    }

    private void weigh(CompiledTechnique technique, AnimationClip evade, Body attacker, CompiledAttack incoming) {
        evade.usedAssumptions().rely();
        double left = evade.leftAfter(evade.frames());
        double forward = evade.forwardAfter(evade.frames());
        double stepX = body.worldX(left, forward);
        double stepZ = body.worldZ(left, forward);
        table.start(technique.weight);
        boolean usable =
                table.needs(!history.isCoolingDown(technique, body.fight().frame()), ZeroWeightReason.COOLING_DOWN)
                        && table.needs(technique.openingStance == body.stance(), ZeroWeightReason.WRONG_STANCE)
                        && table.needs(
                                body.fight().terrain().canWalk(body.x(), body.z(), body.x() + stepX, body.z() + stepZ),
                                ZeroWeightReason.NO_ROOM_TO_EVADE)
                        && table.times(
                                escapeFactor(attacker.forwardPart(stepX, stepZ), attacker.leftPart(stepX, stepZ)),
                                ZeroWeightReason.TOWARDS_ATTACKER);
        if (usable
                && reach.framesUntilHit(incoming, attacker.playback().played(), attacker, body, evade)
                        != ReachPredictor.NEVER) {
            table.times(STILL_HIT, ZeroWeightReason.TOWARDS_ATTACKER);
        }
    }

    /** The travel is along the attacker's facing, where positive is away, and across it. */
    private static double escapeFactor(double away, double sideways) {
        if (Math.abs(sideways) < NO_TRAVEL) {
            return away < -NO_TRAVEL ? 0 : 1;
        }
        return SimMath.saturate(1 + 2 * away / Math.abs(sideways));
    }
}

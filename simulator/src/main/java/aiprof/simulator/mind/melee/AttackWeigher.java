package aiprof.simulator.mind.melee;

import static aiprof.simulator.world.SimMath.saturate;

import aiprof.model.mechanics.moves.AttackBlockTraits;
import aiprof.model.mechanics.moves.Stance;
import aiprof.model.mechanics.moves.ZeroWeightReason;
import aiprof.model.profile.game.ManeuverType;
import aiprof.model.profile.game.PositionType;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.simulator.world.HeldWeaponType;
import aiprof.simulator.world.moves.AttackReachTest;
import aiprof.simulator.world.moves.CompiledAttack;

/** Works out the effective weights of the techniques under {@code Attacks}, factor by factor as the game does. */
final class AttackWeigher {
    private static final double TOO_SLOW = 0.3;
    private static final double MOST_RUN_IN_FRAMES = 120;
    private static final double JUMP_UP_HEIGHT = 7;
    private static final double DANGER_FADE = 10;
    private static final double CIRCLE_FADE_DEGREES = 10;

    private final CompiledMeleeProfile compiledMeleeProfile;
    private final TechniqueHistory techniqueHistory;
    private final MeleeSituation now;
    private final double radius;
    private final WeightProduct weight = new WeightProduct();

    /** By technique: the distance to the target when its first attack starts. */
    private final double[] strikeDistances;

    /** By technique: the frames until its first attack can hit. */
    private final double[] strikeTimes;

    // The approach distance accumulated so far for the technique being weighed.
    private double travel;
    private double closed;
    private double frames;
    private double flight;
    private double flightFrames;

    AttackWeigher(
            CompiledMeleeProfile compiledMeleeProfile,
            TechniqueHistory techniqueHistory,
            MeleeSituation now,
            double radius) {
        this.compiledMeleeProfile = compiledMeleeProfile;
        this.techniqueHistory = techniqueHistory;
        this.now = now;
        this.radius = radius;
        strikeDistances = new double[compiledMeleeProfile.compiledTechniques.length];
        strikeTimes = new double[compiledMeleeProfile.compiledTechniques.length];
    }

    /** {@code warning} is the last predicted time until the target's blow lands, or {@link AttackReachTest#NEVER}. */
    void weighAll(TechniqueWeights table, int warning) {
        table.begin(TechniqueBranch.ATTACK, now.distance);
        for (int number = table.first(); number < table.end(); number++) {
            CompiledTechnique compiledTechnique = compiledMeleeProfile.compiledTechniques[number];
            if (compiledTechnique.never != null) {
                table.ruleOut(number, compiledTechnique.never);
            } else if (techniqueHistory.isAborted(compiledTechnique)) {
                table.ruleOut(number, ZeroWeightReason.ABORTED);
            } else if (techniqueHistory.isCoolingDown(compiledTechnique, now.frame)) {
                table.ruleOut(number, ZeroWeightReason.COOLING_DOWN);
            } else {
                weigh(compiledTechnique, warning);
                weight.writeTo(table, compiledTechnique);
            }
        }
        cap(table);
    }

    /** Caps each non-damaging technique at the weight of the best damaging one, unless the AI is lying down. */
    void cap(TechniqueWeights table) {
        if (!compiledMeleeProfile.hasHarmlessAttacks || now.stance == Stance.PRONE) {
            return;
        }
        double best = 0;
        for (int number = table.first(); number < table.end(); number++) {
            best = compiledMeleeProfile.compiledTechniques[number].damaging
                    ? Math.max(best, table.weight(number))
                    : best;
        }
        for (int number = table.first(); number < table.end(); number++) {
            CompiledTechnique compiledTechnique = compiledMeleeProfile.compiledTechniques[number];
            if (!compiledTechnique.damaging && table.weight(number) > best) {
                if (best == 0) {
                    table.ruleOut(number, ZeroWeightReason.NO_DAMAGING_TECHNIQUE);
                } else if (!compiledTechnique.hasWave) {
                    table.set(number, best);
                }
            }
        }
    }

    /** Whether a technique just found to have weight would hit before the target's blow. */
    boolean strikesFirst(CompiledTechnique compiledTechnique, int warning) {
        return compiledTechnique.opener != null && strikeTimes[compiledTechnique.number] < warning;
    }

    /** Runs the exact hit prediction, for ground attacks only, on a technique just found to have weight. */
    boolean passesPrediction(CompiledTechnique compiledTechnique, AttackReachTest reach) {
        CompiledMove.Attack opener = compiledTechnique.opener;
        return opener == null
                || opener.move().after().isJumping()
                || reach.wouldHitFrom(
                        opener.strike(),
                        compiledTechnique.side,
                        strikeDistances[compiledTechnique.number],
                        now.closing,
                        now.body,
                        now.target);
    }

    /** Weighs one technique, whether or not it is available. Returns whether it has weight. */
    boolean weigh(CompiledTechnique compiledTechnique, int warning) {
        weight.start(compiledTechnique.weight * techniqueHistory.repeatFactor(compiledTechnique));
        return weight.times(now.directionFactor(compiledTechnique), ZeroWeightReason.WRONG_DIRECTION)
                && weight.needs(
                        compiledTechnique.openingStance == null || compiledTechnique.openingStance == now.stance,
                        ZeroWeightReason.WRONG_STANCE)
                && weighTarget(compiledTechnique)
                && weighLeadIn(compiledTechnique)
                && (compiledTechnique.opener != null
                        ? weighStrike(compiledTechnique, compiledTechnique.opener.strike(), warning)
                        : weighThrow(compiledTechnique));
    }

    private boolean weighTarget(CompiledTechnique compiledTechnique) {
        AttackBlockTraits traits = compiledTechnique.traits;
        if (traits != null
                && !weight.times(
                        compiledMeleeProfile.blockWeightMultipliers.against(now.blockHeights, traits),
                        ZeroWeightReason.BLOCK_MULTIPLIER)) {
            return false;
        }
        CompiledMove.Toss toss = compiledTechnique.toss;
        if (toss == null) {
            return true;
        }
        boolean canDisarm = now.target.heldWeaponType() == HeldWeaponType.ONE_HANDED_WEAPON
                && now.body.heldWeaponType() == HeldWeaponType.EMPTY;
        boolean behind = toss.move().throwsFromBehind();
        return weight.needs(traits != null || canDisarm || !toss.move().disarms(), ZeroWeightReason.NO_WEAPON_TO_TAKE)
                && weight.times(
                        now.throwSideFactor(behind),
                        behind ? ZeroWeightReason.NOT_BEHIND : ZeroWeightReason.NOT_IN_FRONT);
    }

    private boolean weighLeadIn(CompiledTechnique compiledTechnique) {
        travel = 0;
        closed = 0;
        frames = 0;
        flight = 0;
        flightFrames = 0;
        Stance stance = now.stance;
        for (int index = 0; index < compiledTechnique.leadIn; index++) {
            CompiledMove compiledMove = compiledTechnique.compiledMoves[index];
            if (compiledMove instanceof CompiledMove.Position position) {
                if (!weighPosition(compiledTechnique, position, stance)) {
                    return false;
                }
                stance = position.move().after();
            } else if (compiledMove instanceof CompiledMove.Maneuver maneuver) {
                if (!weighManeuver(maneuver)) {
                    return false;
                }
                stance = maneuver.move().isFreeManeuver()
                        ? stance
                        : maneuver.move().after();
            }
        }
        return true;
    }

    private boolean weighPosition(CompiledTechnique compiledTechnique, CompiledMove.Position position, Stance stance) {
        PositionMoveSpec positionMoveSpec = position.approach();
        PositionMoveSpec.Cost cost = positionMoveSpec.from(stance);
        if (!weight.times(cost.factor(), ZeroWeightReason.NO_TRANSITION)) {
            return false;
        }
        if (positionMoveSpec.runsIn && position.leadsTo() != null) {
            double gap = RunInDistances.gap(position, now.distance, radius);
            if (RunInDistances.isSkipped(position, stance, gap)) {
                return true;
            }
            if (!weighRunIn(position, cost, gap)) {
                return false;
            }
        } else if (positionMoveSpec.jumps && !weighStandingJump(position)) {
            return false;
        }
        travel += cost.travel();
        closed += cost.travel() + cost.frames() * now.closing;
        frames += cost.frames();
        if (positionMoveSpec.jumps) {
            flight = positionMoveSpec.flight();
            flightFrames = positionMoveSpec.jump.frames();
        }
        return !(positionMoveSpec.runsIn || positionMoveSpec.jumps) || weighDanger(compiledTechnique);
    }

    private boolean weighRunIn(CompiledMove.Position position, PositionMoveSpec.Cost cost, double gap) {
        CompiledMove.Window window = position.window();
        boolean throwing = position.leadsTo() instanceof CompiledMove.Toss;
        double rest = gap - cost.travel() - (throwing ? 0 : cost.frames() * now.closing);
        double least = throwing ? 1 : 0;
        double run = rest > least ? rest : least;
        if (!weight.times(fade(window.max() - run, window.tolerance()), ZeroWeightReason.TOO_FAR)) {
            return false;
        }
        double near = throwing ? fade(run - window.min(), window.tolerance()) : nearFactor(position, cost);
        double speed = position.approach().runSpeed + now.closing;
        if (!weight.times(near, ZeroWeightReason.TOO_CLOSE)
                || !weight.needs(run == 0 || speed > 0, ZeroWeightReason.CANNOT_CATCH)) {
            return false;
        }
        double time = run == 0 ? 0 : run / speed;
        travel += run;
        closed += run;
        frames += time;
        return weight.needs(time <= MOST_RUN_IN_FRAMES, ZeroWeightReason.RUN_IN_TOO_LONG);
    }

    private double nearFactor(CompiledMove.Position position, PositionMoveSpec.Cost cost) {
        CompiledMove.Window window = position.window();
        double apart = now.distance - radius;
        if (window.min() < 1 || apart >= window.min() + window.tolerance()) {
            return 1;
        }
        return fade(apart - cost.travel() - shortestRise(position.approach()) - window.min(), window.tolerance());
    }

    private boolean weighStandingJump(CompiledMove.Position position) {
        if (position.move().type() == PositionType.JumpUp) {
            return weight.needs(now.target.y() - now.body.y() >= JUMP_UP_HEIGHT, ZeroWeightReason.TARGET_NOT_HIGHER);
        }
        return weight.needs(
                now.distance >= 2 * radius + travel + shortestRise(position.approach()),
                ZeroWeightReason.NO_ROOM_TO_JUMP);
    }

    /** The horizontal distance covered during the rise of the shortest jump. */
    private static double shortestRise(PositionMoveSpec positionMoveSpec) {
        return positionMoveSpec.jumps ? positionMoveSpec.jumpSpeed * positionMoveSpec.jump.shortest() / 2 : 0;
    }

    private boolean weighDanger(CompiledTechnique compiledTechnique) {
        double room = now.danger - travel - flight;
        return room >= DANGER_FADE
                || compiledTechnique.ignoresDanger
                || weight.times(saturate(room / DANGER_FADE), ZeroWeightReason.DANGER_AHEAD);
    }

    private boolean weighManeuver(CompiledMove.Maneuver maneuver) {
        double distance = now.distance;
        double threshold = maneuver.threshold();
        return switch ((ManeuverType) maneuver.move().type()) {
            case Advance ->
                weight.times(
                        fade(distance - maneuver.range() - threshold, threshold), ZeroWeightReason.INSIDE_MIN_RANGE);
            case Retreat ->
                weight.times(
                        fade(maneuver.range() + threshold - distance, threshold), ZeroWeightReason.BEYOND_MAX_RANGE);
            case CircleLeft, CircleRight -> weight.times(circleFactor(maneuver), ZeroWeightReason.OUTSIDE_ANGLES);
            case BarabasWave -> weight.needs(distance <= maneuver.range(), ZeroWeightReason.WAVE_OUT_OF_RANGE);
            default -> true;
        };
    }

    private double circleFactor(CompiledMove.Maneuver circle) {
        double bearing = now.bearingFromTarget();
        double inside = Math.min(
                bearing - Math.min(circle.minAngle(), circle.maxAngle()),
                Math.max(circle.minAngle(), circle.maxAngle()) - bearing);
        return saturate(inside / CIRCLE_FADE_DEGREES);
    }

    private boolean weighStrike(CompiledTechnique compiledTechnique, CompiledAttack compiledAttack, int warning) {
        compiledAttack.clip().usedAssumptions().rely();
        if (compiledAttack.clip().dropsShield() && now.body.healthAndShields().isShieldRecharging()) {
            return weight.zero(ZeroWeightReason.SHIELD_RECHARGING);
        }
        double time = frames + compiledAttack.firstFrame();
        double distance = now.distance - closed;
        strikeTimes[compiledTechnique.number] = time;
        // Bodies do not pass through each other, however far the start of a run would carry the AI.
        strikeDistances[compiledTechnique.number] = distance > radius ? distance : radius;
        return weight.times(
                        now.turnFactor(compiledTechnique.side, time) * (time >= warning ? TOO_SLOW : 1),
                        ZeroWeightReason.SIDE_ON)
                && weight.needs(mayReach(compiledTechnique, compiledAttack, distance), ZeroWeightReason.OUT_OF_REACH);
    }

    /** The rough hit prediction. */
    private boolean mayReach(CompiledTechnique compiledTechnique, CompiledAttack compiledAttack, double distance) {
        if (flightFrames > 0) {
            return distance - flight - now.closing * flightFrames <= compiledAttack.reach() + radius;
        }
        double nearest = now.closing > 0 ? distance - now.closing * compiledAttack.lastFrame() : distance;
        return nearest < compiledAttack.roughReach(compiledTechnique.side)
                && AttackReachTest.spansHeight(compiledAttack, now.target, now.targetBottom, now.targetTop);
    }

    private boolean weighThrow(CompiledTechnique compiledTechnique) {
        CompiledMove.Toss toss = compiledTechnique.toss;
        if (toss == null || !compiledTechnique.opensWithThrow()) {
            return true;
        }
        toss.planned().thrower().usedAssumptions().rely();
        if (toss.planned().thrower().dropsShield()
                && now.body.healthAndShields().isShieldRecharging()) {
            return weight.zero(ZeroWeightReason.SHIELD_RECHARGING);
        }
        boolean intoDanger = now.distance - radius + toss.planned().victimTravel() > now.danger;
        return (travel > 0 || weighDanger(compiledTechnique))
                && (!intoDanger
                        || weight.times(
                                compiledMeleeProfile.blockWeightMultipliers.throwDanger(),
                                ZeroWeightReason.THROW_DANGER));
    }

    /** Rises from 0 to 1 over a width, which makes a hard edge if it is 0. */
    private static double fade(double inside, double width) {
        if (inside >= width) {
            return 1;
        }
        return inside <= 0 ? 0 : inside / width;
    }
}

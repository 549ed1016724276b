package aiprof.simulator.mind.melee;

import static aiprof.simulator.world.SimMath.saturate;

import aiprof.model.mechanics.moves.AttackBlockTraits;
import aiprof.model.mechanics.moves.Stance;
import aiprof.model.mechanics.moves.ZeroWeightReason;
import aiprof.model.profile.game.ManeuverType;
import aiprof.model.profile.game.PositionType;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.simulator.world.AnimationClip;
import aiprof.simulator.world.HeldWeaponType;
import aiprof.simulator.world.moves.CompiledAttack;
import aiprof.simulator.world.moves.ReachPredictor;

/** Works out the effective weights of the techniques under {@code Attacks}, factor by factor as the game does. */
final class AttackWeigher {
    private static final double TOO_SLOW = 0.3;
    private static final double MOST_RUN_IN_FRAMES = 120;
    private static final double JUMP_UP_HEIGHT = 7;
    private static final double DANGER_FADE = 10;
    private static final double CIRCLE_FADE_DEGREES = 10;

    private final CompiledMeleeProfile profile;
    private final TechniqueHistory history;
    private final MeleeSituation now;
    private final ReachPredictor reach;

    private final TechniqueWeights table;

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

    AttackWeigher(MeleeAi ai) {
        table = ai.table;
        profile = ai.profile;
        history = ai.history;
        now = ai.situation;
        reach = ai.simulation.planning;

        strikeDistances = new double[profile.techniques.length];
        strikeTimes = new double[profile.techniques.length];
    }

    /** {@code warning} is the last predicted time until the target's blow lands, or {@link ReachPredictor#NEVER}. */
    void weighAll(int warning) {
        table.begin(TechniqueBranch.ATTACK, now.distance);
        for (int number = table.first(); number < table.end(); number++) {
            CompiledTechnique technique = profile.techniques[number];
            if (technique.never != null) {
                table.ruleOut(number, technique.never);
            } else if (history.isAborted(technique)) {
                table.ruleOut(number, ZeroWeightReason.ABORTED);
            } else if (history.isCoolingDown(technique, now.frame)) {
                table.ruleOut(number, ZeroWeightReason.COOLING_DOWN);
            } else {
                weigh(technique, warning);
                table.finish(number);
            }
        }
        cap();
    }

    /** Caps each non-damaging technique at the weight of the best damaging one, unless the AI is lying down. */
    void cap() {
        if (!profile.hasHarmlessAttacks || now.stance == Stance.PRONE) {
            return;
        }
        double best = 0;
        for (int number = table.first(); number < table.end(); number++) {
            best = profile.techniques[number].damaging ? Math.max(best, table.weight(number)) : best;
        }
        for (int number = table.first(); number < table.end(); number++) {
            CompiledTechnique technique = profile.techniques[number];
            if (!technique.damaging && table.weight(number) > best) {
                if (best == 0) {
                    table.ruleOut(number, ZeroWeightReason.NO_DAMAGING_TECHNIQUE);
                } else if (!technique.hasWave) {
                    table.set(number, best);
                }
            }
        }
    }

    /** Whether a technique just found to have weight would hit before the target's blow. */
    boolean strikesFirst(CompiledTechnique technique, int warning) {
        return technique.opener != null && strikeTimes[technique.number] < warning;
    }

    /** Runs the exact hit prediction, for ground attacks only, on a technique just found to have weight. */
    boolean passesPrediction(CompiledTechnique technique) {
        CompiledMove.Attack opener = technique.opener;
        return opener == null
                || opener.move().after().isJumping()
                || reach.wouldHitFrom(
                        opener.strike(),
                        technique.side,
                        strikeDistances[technique.number],
                        now.closing,
                        now.body,
                        now.target);
    }

    /** Weighs one technique, whether or not it is available. Returns whether it has weight. */
    boolean weigh(CompiledTechnique technique, int warning) {
        table.start(technique.weight * history.repeatFactor(technique));
        return table.times(now.directionFactor(technique), ZeroWeightReason.WRONG_DIRECTION)
                && table.needs(
                        technique.openingStance == null || technique.openingStance == now.stance,
                        ZeroWeightReason.WRONG_STANCE)
                && weighTarget(technique)
                && weighLeadIn(technique)
                && (technique.opener != null
                        ? weighStrike(technique, technique.opener.strike(), warning)
                        : weighThrow(technique));
    }

    private boolean weighTarget(CompiledTechnique technique) {
        AttackBlockTraits traits = technique.traits;
        if (traits != null
                && !table.times(
                        profile.blockWeightMultipliers.against(now.blockHeights, traits),
                        ZeroWeightReason.BLOCK_MULTIPLIER)) {
            return false;
        }
        CompiledMove.Throw toss = technique.toss;
        if (toss == null) {
            return true;
        }
        boolean canDisarm = now.target.heldWeaponType() == HeldWeaponType.ONE_HANDED_WEAPON
                && now.body.heldWeaponType() == HeldWeaponType.EMPTY;
        boolean behind = toss.move().throwsFromBehind();
        return table.needs(traits != null || canDisarm || !toss.move().disarms(), ZeroWeightReason.NO_WEAPON_TO_TAKE)
                && table.times(
                        now.throwSideFactor(behind),
                        behind ? ZeroWeightReason.NOT_BEHIND : ZeroWeightReason.NOT_IN_FRONT);
    }

    private boolean weighLeadIn(CompiledTechnique technique) {
        travel = 0;
        closed = 0;
        frames = 0;
        flight = 0;
        flightFrames = 0;
        Stance stance = now.stance;
        for (int index = 0; index < technique.leadIn; index++) {
            CompiledMove step = technique.steps[index];
            if (step instanceof CompiledMove.Position position) {
                if (!weighPosition(technique, position, stance)) {
                    return false;
                }
                stance = position.move().after();
            } else if (step instanceof CompiledMove.Maneuver maneuver) {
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

    private boolean weighPosition(CompiledTechnique technique, CompiledMove.Position position, Stance stance) {
        PositionMoveSpec approach = position.approach();
        PositionMoveSpec.Cost cost = approach.from(stance);
        if (!table.times(cost.factor(), ZeroWeightReason.NO_TRANSITION)) {
            return false;
        }
        if (approach.runsIn && position.leadsTo() != null) {
            double gap = position.gap(now.distance, now.radius);
            if (position.isSkipped(stance, gap)) {
                return true;
            }
            if (!weighRunIn(position, cost, gap)) {
                return false;
            }
        } else if (approach.jumps && !weighStandingJump(position)) {
            return false;
        }
        travel += cost.travel();
        closed += cost.travel() + cost.frames() * now.closing;
        frames += cost.frames();
        if (approach.jumps) {
            flight = approach.flight();
            flightFrames = approach.jump.plannedFrames();
        }
        return !(approach.runsIn || approach.jumps) || weighDanger(technique);
    }

    private boolean weighRunIn(CompiledMove.Position position, PositionMoveSpec.Cost cost, double gap) {
        CompiledMove.Window window = position.window();
        boolean throwing = position.leadsTo() instanceof CompiledMove.Throw;
        double rest = gap - cost.travel() - (throwing ? 0 : cost.frames() * now.closing);
        double least = throwing ? 1 : 0;
        double run = rest > least ? rest : least;
        if (!table.times(fade(window.max() - run, window.tolerance()), ZeroWeightReason.TOO_FAR)) {
            return false;
        }
        double near = throwing ? fade(run - window.min(), window.tolerance()) : nearFactor(position, cost);
        double speed = position.approach().runSpeed + now.closing;
        if (!table.times(near, ZeroWeightReason.TOO_CLOSE)
                || !table.needs(run == 0 || speed > 0, ZeroWeightReason.CANNOT_CATCH)) {
            return false;
        }
        double time = run == 0 ? 0 : run / speed;
        travel += run;
        closed += run;
        frames += time;
        return table.needs(time <= MOST_RUN_IN_FRAMES, ZeroWeightReason.RUN_IN_TOO_LONG);
    }

    private double nearFactor(CompiledMove.Position position, PositionMoveSpec.Cost cost) {
        CompiledMove.Window window = position.window();
        double apart = now.distance - now.radius;
        if (window.min() < 1 || apart >= window.min() + window.tolerance()) {
            return 1;
        }
        return fade(apart - cost.travel() - shortestRise(position.approach()) - window.min(), window.tolerance());
    }

    private boolean weighStandingJump(CompiledMove.Position position) {
        if (position.move().type() == PositionType.JumpUp) {
            return table.needs(now.target.y() - now.body.y() >= JUMP_UP_HEIGHT, ZeroWeightReason.TARGET_NOT_HIGHER);
        }
        return table.needs(
                now.distance >= 2 * now.radius + travel + shortestRise(position.approach()),
                ZeroWeightReason.NO_ROOM_TO_JUMP);
    }

    /** The horizontal distance covered during the rise of the shortest jump. */
    private static double shortestRise(PositionMoveSpec approach) {
        return approach.jumps ? approach.jumpSpeed * approach.jump.shortest() / 2 : 0;
    }

    private boolean weighDanger(CompiledTechnique technique) {
        double room = now.danger - travel - flight;
        return room >= DANGER_FADE
                || technique.ignoresDanger
                || table.times(saturate(room / DANGER_FADE), ZeroWeightReason.DANGER_AHEAD);
    }

    private boolean weighManeuver(CompiledMove.Maneuver maneuver) {
        double distance = now.distance;
        double threshold = maneuver.threshold();
        return switch ((ManeuverType) maneuver.move().type()) {
            case Advance ->
                table.times(
                        fade(distance - maneuver.range() - threshold, threshold), ZeroWeightReason.INSIDE_MIN_RANGE);
            case Retreat ->
                table.times(
                        fade(maneuver.range() + threshold - distance, threshold), ZeroWeightReason.BEYOND_MAX_RANGE);
            case CircleLeft, CircleRight -> table.times(circleFactor(maneuver), ZeroWeightReason.OUTSIDE_ANGLES);
            case BarabasWave -> table.needs(distance <= maneuver.range(), ZeroWeightReason.WAVE_OUT_OF_RANGE);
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

    private boolean weighStrike(CompiledTechnique technique, CompiledAttack attack, int warning) {
        attack.clip().usedAssumptions().rely();
        if (!weighShield(attack.clip())) {
            return false;
        }
        double time = frames + attack.firstFrame();
        double distance = now.distance - closed;
        strikeTimes[technique.number] = time;
        // Bodies do not pass through each other, however far the start of a run would carry the AI.
        strikeDistances[technique.number] = distance > now.radius ? distance : now.radius;
        return table.times(
                        now.turnFactor(technique.side, time) * (time >= warning ? TOO_SLOW : 1),
                        ZeroWeightReason.SIDE_ON)
                && table.needs(mayReach(technique, attack, distance), ZeroWeightReason.OUT_OF_REACH);
    }

    /** The rough hit prediction. */
    private boolean mayReach(CompiledTechnique technique, CompiledAttack attack, double distance) {
        if (flightFrames > 0) {
            return distance - flight - now.closing * flightFrames <= attack.reach() + now.radius;
        }
        return reach.mayReach(attack, technique.side, distance, now.closing, now.target);
    }

    private boolean weighShield(AnimationClip clip) {
        return table.needs(
                !clip.dropsShield() || !now.body.healthAndShields().isShieldRecharging(),
                ZeroWeightReason.SHIELD_RECHARGING);
    }

    private boolean weighThrow(CompiledTechnique technique) {
        CompiledMove.Throw toss = technique.toss;
        if (toss == null || !technique.opensWithThrow()) {
            return true;
        }
        toss.planned().thrower().usedAssumptions().rely();

        boolean intoDanger = now.distance - now.radius + toss.planned().victimTravel() > now.danger;
        return weighShield(toss.planned().thrower())
                && (travel > 0 || weighDanger(technique))
                && (!intoDanger
                        || table.times(profile.blockWeightMultipliers.throwDanger(), ZeroWeightReason.THROW_DANGER));
    }

    /** Rises from 0 to 1 over a width, which makes a hard edge if it is 0. */
    private static double fade(double inside, double width) {
        if (inside >= width) {
            return 1;
        }
        return inside <= 0 ? 0 : inside / width;
    }
}

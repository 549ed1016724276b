package aiprof.simulator.melee;

import static aiprof.simulator.core.Numbers.saturate;

import aiprof.model.game.ManeuverType;
import aiprof.model.game.PositionType;
import aiprof.model.moves.AttackTraits;
import aiprof.model.moves.Stance;
import aiprof.model.moves.ZeroReason;
import aiprof.model.profile.melee.Branch;
import aiprof.simulator.core.Hands;
import aiprof.simulator.moves.Reach;
import aiprof.simulator.moves.Strike;

/** Works out the effective weights of the techniques under {@code Attacks}, factor by factor as the game does. */
final class AttackWeigher {
    private static final double TOO_SLOW = 0.3;
    private static final double MOST_RUN_IN_FRAMES = 120;
    private static final double JUMP_UP_HEIGHT = 7;
    private static final double DANGER_FADE = 10;
    private static final double CIRCLE_FADE_DEGREES = 10;

    private final Style style;
    private final Habits habits;
    private final Situation now;
    private final double radius;
    private final Product weight = new Product();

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

    AttackWeigher(Style style, Habits habits, Situation now, double radius) {
        this.style = style;
        this.habits = habits;
        this.now = now;
        this.radius = radius;
        strikeDistances = new double[style.plans.length];
        strikeTimes = new double[style.plans.length];
    }

    /** {@code warning} is the last predicted time until the target's blow lands, or {@link Reach#NEVER}. */
    void weighAll(Weights table, int warning) {
        table.begin(Branch.ATTACK, now.distance);
        for (int number = table.first(); number < table.end(); number++) {
            Plan plan = style.plans[number];
            if (plan.never != null) {
                table.ruleOut(number, plan.never);
            } else if (habits.isAborted(plan)) {
                table.ruleOut(number, ZeroReason.ABORTED);
            } else if (habits.isCoolingDown(plan, now.frame)) {
                table.ruleOut(number, ZeroReason.COOLING_DOWN);
            } else {
                weigh(plan, warning);
                weight.writeTo(table, plan);
            }
        }
        cap(table);
    }

    /** Caps each non-damaging technique at the weight of the best damaging one, unless the AI is lying down. */
    void cap(Weights table) {
        if (!style.hasHarmlessAttacks || now.stance == Stance.PRONE) {
            return;
        }
        double best = 0;
        for (int number = table.first(); number < table.end(); number++) {
            best = style.plans[number].damaging ? Math.max(best, table.weight(number)) : best;
        }
        for (int number = table.first(); number < table.end(); number++) {
            Plan plan = style.plans[number];
            if (!plan.damaging && table.weight(number) > best) {
                if (best == 0) {
                    table.ruleOut(number, ZeroReason.NO_DAMAGING_TECHNIQUE);
                } else if (!plan.hasWave) {
                    table.set(number, best);
                }
            }
        }
    }

    /** Whether a technique just found to have weight would hit before the target's blow. */
    boolean strikesFirst(Plan plan, int warning) {
        return plan.opener != null && strikeTimes[plan.number] < warning;
    }

    /** Runs the exact hit prediction, for ground attacks only, on a technique just found to have weight. */
    boolean passesPrediction(Plan plan, Reach reach) {
        Step.Attack opener = plan.opener;
        return opener == null
                || opener.move().after().isJumping()
                || reach.wouldHitFrom(
                        opener.strike(), plan.side, strikeDistances[plan.number], now.closing, now.body, now.target);
    }

    /** Weighs one technique, whether or not it is available. Returns whether it has weight. */
    boolean weigh(Plan plan, int warning) {
        weight.start(plan.weight * habits.repeatFactor(plan));
        return weight.times(now.directionFactor(plan), ZeroReason.WRONG_DIRECTION)
                && weight.needs(plan.openingStance == null || plan.openingStance == now.stance, ZeroReason.WRONG_STANCE)
                && weighTarget(plan)
                && weighLeadIn(plan)
                && (plan.opener != null ? weighStrike(plan, plan.opener.strike(), warning) : weighThrow(plan));
    }

    private boolean weighTarget(Plan plan) {
        AttackTraits traits = plan.traits;
        if (traits != null && !weight.times(style.outlook.against(now.guard, traits), ZeroReason.BLOCK_MULTIPLIER)) {
            return false;
        }
        Step.Toss toss = plan.toss;
        if (toss == null) {
            return true;
        }
        boolean canDisarm = now.target.hands() == Hands.ONE_HANDED_WEAPON && now.body.hands() == Hands.EMPTY;
        boolean behind = toss.move().throwsFromBehind();
        return weight.needs(traits != null || canDisarm || !toss.move().disarms(), ZeroReason.NO_WEAPON_TO_TAKE)
                && weight.times(now.throwSideFactor(behind), behind ? ZeroReason.NOT_BEHIND : ZeroReason.NOT_IN_FRONT);
    }

    private boolean weighLeadIn(Plan plan) {
        travel = 0;
        closed = 0;
        frames = 0;
        flight = 0;
        flightFrames = 0;
        Stance stance = now.stance;
        for (int index = 0; index < plan.leadIn; index++) {
            Step step = plan.steps[index];
            if (step instanceof Step.Position position) {
                if (!weighPosition(plan, position, stance)) {
                    return false;
                }
                stance = position.move().after();
            } else if (step instanceof Step.Maneuver maneuver) {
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

    private boolean weighPosition(Plan plan, Step.Position position, Stance stance) {
        Approach approach = position.approach();
        Approach.Cost cost = approach.from(stance);
        if (!weight.times(cost.factor(), ZeroReason.NO_TRANSITION)) {
            return false;
        }
        if (approach.runsIn && position.leadsTo() != null) {
            double gap = RunIn.gap(position, now.distance, radius);
            if (RunIn.isSkipped(position, stance, gap)) {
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
            flightFrames = approach.jump.frames();
        }
        return !(approach.runsIn || approach.jumps) || weighDanger(plan);
    }

    private boolean weighRunIn(Step.Position position, Approach.Cost cost, double gap) {
        Step.Window window = position.window();
        boolean throwing = position.leadsTo() instanceof Step.Toss;
        double rest = gap - cost.travel() - (throwing ? 0 : cost.frames() * now.closing);
        double least = throwing ? 1 : 0;
        double run = rest > least ? rest : least;
        if (!weight.times(fade(window.max() - run, window.tolerance()), ZeroReason.TOO_FAR)) {
            return false;
        }
        double near = throwing ? fade(run - window.min(), window.tolerance()) : nearFactor(position, cost);
        double speed = position.approach().runSpeed + now.closing;
        if (!weight.times(near, ZeroReason.TOO_CLOSE)
                || !weight.needs(run == 0 || speed > 0, ZeroReason.CANNOT_CATCH)) {
            return false;
        }
        double time = run == 0 ? 0 : run / speed;
        travel += run;
        closed += run;
        frames += time;
        return weight.needs(time <= MOST_RUN_IN_FRAMES, ZeroReason.RUN_IN_TOO_LONG);
    }

    private double nearFactor(Step.Position position, Approach.Cost cost) {
        Step.Window window = position.window();
        double apart = now.distance - radius;
        if (window.min() < 1 || apart >= window.min() + window.tolerance()) {
            return 1;
        }
        return fade(apart - cost.travel() - shortestRise(position.approach()) - window.min(), window.tolerance());
    }

    private boolean weighStandingJump(Step.Position position) {
        if (position.move().type() == PositionType.JumpUp) {
            return weight.needs(now.target.y() - now.body.y() >= JUMP_UP_HEIGHT, ZeroReason.TARGET_NOT_HIGHER);
        }
        return weight.needs(
                now.distance >= 2 * radius + travel + shortestRise(position.approach()), ZeroReason.NO_ROOM_TO_JUMP);
    }

    /** The horizontal distance covered during the rise of the shortest jump. */
    private static double shortestRise(Approach approach) {
        return approach.jumps ? approach.jumpSpeed * approach.jump.shortest() / 2 : 0;
    }

    private boolean weighDanger(Plan plan) {
        double room = now.danger - travel - flight;
        return room >= DANGER_FADE
                || plan.ignoresDanger
                || weight.times(saturate(room / DANGER_FADE), ZeroReason.DANGER_AHEAD);
    }

    private boolean weighManeuver(Step.Maneuver maneuver) {
        double distance = now.distance;
        double threshold = maneuver.threshold();
        return switch ((ManeuverType) maneuver.move().type()) {
            case Advance ->
                weight.times(fade(distance - maneuver.range() - threshold, threshold), ZeroReason.INSIDE_MIN_RANGE);
            case Retreat ->
                weight.times(fade(maneuver.range() + threshold - distance, threshold), ZeroReason.BEYOND_MAX_RANGE);
            case CircleLeft, CircleRight -> weight.times(circleFactor(maneuver), ZeroReason.OUTSIDE_ANGLES);
            case BarabasWave -> weight.needs(distance <= maneuver.range(), ZeroReason.WAVE_OUT_OF_RANGE);
            default -> true;
        };
    }

    private double circleFactor(Step.Maneuver circle) {
        double bearing = now.bearingFromTarget();
        double inside = Math.min(
                bearing - Math.min(circle.minAngle(), circle.maxAngle()),
                Math.max(circle.minAngle(), circle.maxAngle()) - bearing);
        return saturate(inside / CIRCLE_FADE_DEGREES);
    }

    private boolean weighStrike(Plan plan, Strike strike, int warning) {
        strike.clip().premises().rely();
        if (strike.clip().dropsShield() && now.body.vitals().isShieldRecharging()) {
            return weight.zero(ZeroReason.SHIELD_RECHARGING);
        }
        double time = frames + strike.firstFrame();
        double distance = now.distance - closed;
        strikeTimes[plan.number] = time;
        // Bodies do not pass through each other, however far the start of a run would carry the AI.
        strikeDistances[plan.number] = distance > radius ? distance : radius;
        return weight.times(now.turnFactor(plan.side, time) * (time >= warning ? TOO_SLOW : 1), ZeroReason.SIDE_ON)
                && weight.needs(mayReach(plan, strike, distance), ZeroReason.OUT_OF_REACH);
    }

    /** The rough hit prediction. */
    private boolean mayReach(Plan plan, Strike strike, double distance) {
        if (flightFrames > 0) {
            return distance - flight - now.closing * flightFrames <= strike.reach() + radius;
        }
        double nearest = now.closing > 0 ? distance - now.closing * strike.lastFrame() : distance;
        return nearest < strike.roughReach(plan.side)
                && Reach.spansHeight(strike, now.target, now.targetBottom, now.targetTop);
    }

    private boolean weighThrow(Plan plan) {
        Step.Toss toss = plan.toss;
        if (toss == null || !plan.opensWithThrow()) {
            return true;
        }
        toss.planned().thrower().premises().rely();
        if (toss.planned().thrower().dropsShield() && now.body.vitals().isShieldRecharging()) {
            return weight.zero(ZeroReason.SHIELD_RECHARGING);
        }
        boolean intoDanger = now.distance - radius + toss.planned().victimTravel() > now.danger;
        return (travel > 0 || weighDanger(plan))
                && (!intoDanger || weight.times(style.outlook.throwDanger(), ZeroReason.THROW_DANGER));
    }

    /** Rises from 0 to 1 over a width, which makes a hard edge if it is 0. */
    private static double fade(double inside, double width) {
        if (inside >= width) {
            return 1;
        }
        return inside <= 0 ? 0 : inside / width;
    }
}

package aiprof.simulator.oni.combat;

import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.HandToHand;
import aiprof.simulator.core.Purpose;
import aiprof.simulator.core.Vitals;
import aiprof.simulator.events.Deed;
import aiprof.simulator.gun.Marksman;
import aiprof.simulator.gun.ModeSpec;
import aiprof.simulator.gun.WeaponSpec;
import aiprof.simulator.math.Vec3;
import aiprof.simulator.oni.agent.Agent;
import aiprof.simulator.senses.Contact;
import org.jspecify.annotations.Nullable;

/** Combat with one enemy: a decision every few frames, with movement, shooting and melee in between. */
public final class Combat {
    /** What the mind has to do after a frame of combat. */
    public enum Result {
        CARRY_ON,
        RUN_FOR_ALARM
    }

    private static final double MELEE_DISTANCE = 80;
    private static final double RETREAT_ROOM = 10;
    private static final double DISTRACTING_SHARE = 0.5;
    private static final int GRUDGE_FRAMES = 60;

    private final Agent agent;
    private final Body body;
    private final HandToHand melee;
    private final Marksman marksman;
    private final AlarmRun alarm;
    private final GunFetch fetch;
    private final GunfireDodge dodge;
    private final MuroShield shield;
    private final Tactics tactics;
    private final Plan plan = new Plan();
    private final Vec3 heading = new Vec3();
    private @Nullable Movement movement;
    private boolean brawling;
    private boolean moving;
    private boolean facesHeading;
    private int phase;
    private int nextTick;

    public Combat(Agent agent, HandToHand melee, Marksman marksman, AlarmRun alarm) {
        this.agent = agent;
        this.melee = melee;
        this.marksman = marksman;
        this.alarm = alarm;
        body = agent.body;
        fetch = new GunFetch(agent);
        dodge = new GunfireDodge(agent);
        shield = new MuroShield(agent);
        tactics = new Tactics(agent, melee, marksman, fetch, alarm, shield);
    }

    /** Clears the last duel's state. */
    public void reset() {
        phase = body.dice().between(Purpose.PHASE, 0, Agent.TICK);
        shield.reset();
        tactics.reset();
        brawling = false;
        plan.start(0);
    }

    /** Until its own next decision tick, the AI only turns to the enemy. */
    public void enter() {
        brawling = false;
        moving = false;
        facesHeading = false;
        movement = null;
        plan.start(0);
        nextTick = tickAfter(agent.now() - 1);
        marksman.restart();
        fetch.reconsider();
        dodge.stop();
    }

    public void engage(Contact enemy) {
        marksman.acquire(enemy.body(), enemy.isFirstSighting());
        tactics.newTarget();
        if (movement != null) {
            movement = null;
            nextTick = agent.now();
        }
        agent.did(Deed.ENGAGED, enemy.body());
    }

    public void hurt(int damage) {
        tactics.hurt(damage);
    }

    /** Updates the powers that work without an enemy (Muro's shield). */
    public void idle() {
        shield.update();
    }

    public boolean isHidden() {
        return tactics.isHidden();
    }

    public boolean isGunRaised() {
        return plan.raisesGun;
    }

    /** Whether its last decision was to fight hand to hand. */
    public boolean isInMelee() {
        return movement == Movement.MELEE;
    }

    /** The present target, unless another enemy is far nearer, or is nearer and has just hurt the AI. */
    public Contact preferredTarget(Contact current) {
        Contact nearest =
                agent.fight.size() > 2 && isDecisionDue() && body.isFree() ? agent.awareness.nearestDefinite() : null;
        if (nearest == null) {
            return current;
        }
        Vitals vitals = body.vitals();
        boolean provoked =
                vitals.lastAttacker() == nearest.body() && agent.now() - vitals.lastHitFrame() <= GRUDGE_FRAMES;
        return provoked || body.distanceTo(nearest.body()) < DISTRACTING_SHARE * body.distanceTo(current.body())
                ? nearest
                : current;
    }

    private int tickAfter(int frame) {
        return frame + Agent.TICK - (frame + Agent.TICK + phase) % Agent.TICK;
    }

    private boolean isDecisionDue() {
        return agent.now() >= nextTick;
    }

    /** Stays in melee for a frame with nothing to aim or decide; false if this frame is not one of those. */
    public boolean isLockedInMelee(Body target) {
        return brawling && agent.gun.weapon() == null && !shield.glows() && melee.carryOn(target);
    }

    public Result think(Contact enemy) {
        Body target = enemy.body();
        WeaponSpec weapon = agent.gun.weapon();
        if (weapon != null) {
            ModeSpec secondary = plan.secondaryFire ? weapon.secondary() : null;
            marksman.watch(target, weapon, secondary != null ? secondary : weapon.primary());
        }
        if (isDecisionDue()) {
            nextTick = tickAfter(agent.now());
            enemy.locate(target.x(), target.z());
            decide(target);
            if (movement == Movement.ALARM) {
                return Result.RUN_FOR_ALARM;
            }
        }
        act(target);
        return Result.CARRY_ON;
    }

    private void decide(Body target) {
        shield.update();
        discardEmptyGun();
        tactics.plan(plan, target);
        if (alarm.shouldResume(plan.distance)) {
            plan.only(Movement.ALARM);
        }
        WeaponSpec weapon = agent.gun.weapon();
        plan.fires &= !plan.secondaryFire || (weapon != null && weapon.secondary() != null);
        if (plan.dodges && !(brawling && plan.heaviest() == Movement.MELEE)) {
            dodge.tick();
        } else {
            dodge.stop();
        }
        Movement chosen = choose(target);
        if (chosen != movement) {
            movement = chosen;
            announce(chosen, target);
        }
        facesHeading = chosen == Movement.RETREAT || chosen == Movement.FETCH_GUN || !isInPlainReach(chosen, target);
        plan.raisesGun &= chosen != Movement.MELEE;
        plan.fires &= !dodge.stopsFire();
        dodge.bend(heading);
        moving = heading.x != 0 || heading.z != 0;
    }

    private boolean isInPlainReach(Movement chosen, Body target) {
        return brawling
                || chosen == Movement.HOLD
                || heading.x * (target.x() - body.x()) + heading.z * (target.z() - body.z()) >= 0.99 * plan.distance;
    }

    private void discardEmptyGun() {
        if (agent.gun.weapon() != null
                && !agent.gun.isUsable()
                && agent.fight.assumptions().isOn(Assumption.DROP_EMPTY_GUN)) {
            agent.gun.drop();
        }
    }

    /** The possible movement with the highest weight, and its heading. */
    private Movement choose(Body target) {
        while (true) {
            Movement candidate = plan.heaviest();
            if (prepare(candidate, target)) {
                return candidate;
            }
            plan.weigh(candidate, 0);
            if (candidate == Movement.RETREAT) {
                plan.weigh(Movement.MELEE, 0);
            }
        }
    }

    private boolean prepare(Movement candidate, Body target) {
        heading.set(0, 0, 0);
        brawling = false;
        return switch (candidate) {
            case HOLD, ALARM -> true;
            case ADVANCE -> findAdvance(target);
            case FETCH_GUN -> fetch.findWay(heading);
            case RETREAT ->
                heading.set(body.x() - target.x(), 0, body.z() - target.z()).normalize()
                        && agent.hasRoom(heading.x, heading.z, RETREAT_ROOM);
            case MELEE -> melee.hasProfile() && prepareMelee(target);
        };
    }

    private boolean prepareMelee(Body target) {
        brawling = plan.distance <= MELEE_DISTANCE && body.canGetAt(target);
        return brawling || findAdvance(target);
    }

    private boolean findAdvance(Body target) {
        return agent.wayTo(target.x(), target.z(), heading) && !dodge.forbids(heading);
    }

    private void announce(Movement chosen, Body target) {
        switch (chosen) {
            case HOLD -> agent.did(Deed.HELD, target);
            case ADVANCE -> agent.did(Deed.ADVANCED, target);
            case RETREAT -> agent.did(Deed.RETREATED, target);
            case MELEE -> agent.did(Deed.CLOSED_TO_MELEE, target);
            case FETCH_GUN -> agent.did(Deed.WENT_FOR_GUN);
            case ALARM -> {
                // The alarm run reports its own event.
            }
        }
    }

    private void act(Body target) {
        if (brawling && melee.fight(target)) {
            return;
        }
        if (moving && plan.walks) {
            body.legs().walk(heading.x, heading.z);
        } else if (moving) {
            body.legs().run(heading.x, heading.z);
        }
        if (plan.raisesGun && body.isFree() && !body.playback().hasQueued()) {
            marksman.aim(plan.fires);
        } else if (facesHeading) {
            body.legs().turnTowards(heading.x, heading.z);
        } else {
            agent.turnTo(target.x(), target.z());
        }
        if (movement == Movement.FETCH_GUN) {
            fetch.grab();
        }
    }
}

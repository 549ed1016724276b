package aiprof.simulator.mind.oni;

import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.DamageSource;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.gun.FiringModeSpec;
import aiprof.simulator.world.gun.WeaponSpec;
import aiprof.simulator.world.moves.MeleeController;
import aiprof.simulator.world.senses.EnemyContact;
import aiprof.simulator.world.terrain.Vec3;
import org.jspecify.annotations.Nullable;

/** Combat with one enemy: a decision every few frames, with movement, shooting and melee in between. */
final class AiCombatState {
    /** What the mind has to do after a frame of combat. */
    enum Result {
        CARRY_ON,
        RUN_FOR_ALARM
    }

    private static final double MELEE_DISTANCE = 80;
    private static final double RETREAT_ROOM = 10;

    private final OniMind mind;
    private final Body body;
    private final MeleeController melee;
    private final AiShooter shooter;
    private final AlarmRunBehavior alarm;
    private final AiGunPickupBehavior fetch;
    private final GunfireDodgeBehavior dodge;
    private final MuroShield shield;
    private final TargetChooser targetChooser;
    private final CombatBehaviorPlanner planner;
    private final CombatDecisionState decision = new CombatDecisionState();
    private final Vec3 heading = new Vec3();
    private @Nullable CombatMovement movement;
    private boolean brawling;
    private boolean moving;
    private boolean facesHeading;
    private int phase;
    private int nextTick;

    AiCombatState(OniMind mind, MeleeController melee, AiShooter shooter, AlarmRunBehavior alarm) {
        this.mind = mind;
        this.melee = melee;
        this.shooter = shooter;
        this.alarm = alarm;
        body = mind.body;
        fetch = new AiGunPickupBehavior(mind);
        dodge = new GunfireDodgeBehavior(mind);
        shield = new MuroShield(mind);
        targetChooser = new TargetChooser(mind);
        planner = new CombatBehaviorPlanner(mind, melee, shooter, fetch, alarm, shield);
    }

    /** Clears the last duel's state. */
    void reset() {
        phase = body.randomStreams().between(RandomPurpose.PHASE, 0, OniMind.TICK);
        shield.reset();
        fetch.reset();
        targetChooser.reset();
        planner.reset();
        brawling = false;
        decision.start(0);
    }

    /** Until its own next decision tick, the AI only turns to the enemy. */
    void enter() {
        brawling = false;
        moving = false;
        facesHeading = false;
        movement = null;
        decision.start(0);
        nextTick = tickAfter(mind.now() - 1);
        shooter.restart();
        fetch.reconsider();
        dodge.stop();
    }

    void engage(EnemyContact enemy) {
        shooter.acquire(enemy.body(), enemy.isFirstSighting());
        planner.newTarget();
        if (movement != null) {
            movement = null;
            nextTick = mind.now();
        }
        mind.did(AiEventType.ENGAGED, enemy.body());
    }

    void hurt(Body attacker, DamageSource source, int damage) {
        targetChooser.hurt(attacker, source);
        planner.hurt(damage);
    }

    /** Updates the powers that work without an enemy (Muro's shield). */
    void idle() {
        shield.update();
    }

    boolean isDodging() {
        return dodge.isDodging();
    }

    boolean isGunRaised() {
        return decision.raisesGun;
    }

    /** Whether its last decision was to fight hand to hand. */
    boolean isInMelee() {
        return movement == CombatMovement.MELEE;
    }

    /** The present target, unless this is a decision tick on which another enemy displaces it. */
    EnemyContact preferredTarget(EnemyContact current) {
        return mind.fight.size() > 2 && isDecisionDue() && body.isFree() ? targetChooser.choose(current) : current;
    }

    private int tickAfter(int frame) {
        return frame + OniMind.TICK - (frame + OniMind.TICK + phase) % OniMind.TICK;
    }

    private boolean isDecisionDue() {
        return mind.now() >= nextTick;
    }

    /** Whether an animation holds an unarmed AI in melee. Its next decision waits for that to end. */
    boolean isLockedInMelee(Body target) {
        return brawling && !mind.gun.isUsable() && !shield.exists() && melee.isLockedOn(target);
    }

    Result think(EnemyContact enemy) {
        Body target = enemy.body();
        fetch.finishGrab();
        planner.watchAnimation(target);
        WeaponSpec weapon = mind.gun.weapon();
        if (weapon != null && mind.gun.isUsable()) {
            FiringModeSpec secondary = decision.secondaryFire ? weapon.secondary() : null;
            shooter.watch(target, weapon, secondary != null ? secondary : weapon.primary());
        }
        if (isDecisionDue() && !isLockedInMelee(target)) {
            nextTick = tickAfter(mind.now());
            enemy.locate(target.x(), target.z());
            decide(target);
            if (movement == CombatMovement.ALARM) {
                return Result.RUN_FOR_ALARM;
            }
        }
        act(target);
        return Result.CARRY_ON;
    }

    private void decide(Body target) {
        shield.update();
        planner.plan(decision, target);
        if (alarm.shouldResume(decision.distance)) {
            decision.only(CombatMovement.ALARM);
        }
        WeaponSpec weapon = mind.gun.weapon();
        decision.fires &= !decision.secondaryFire || (weapon != null && weapon.secondary() != null);
        if (decision.dodges && !(brawling && decision.heaviest() == CombatMovement.MELEE)) {
            dodge.tick();
        } else {
            dodge.stop();
        }
        CombatMovement chosen = choose(target);
        if (chosen != movement) {
            movement = chosen;
            announce(chosen, target);
        }
        facesHeading = chosen == CombatMovement.RETREAT
                || chosen == CombatMovement.FETCH_GUN
                || !isInPlainReach(chosen, target);
        decision.raisesGun &= chosen != CombatMovement.MELEE;
        decision.fires &= !dodge.stopsFire()
                && !(decision.crowded && (chosen == CombatMovement.RETREAT || chosen == CombatMovement.MELEE));
        dodge.bend(heading);
        moving = heading.x != 0 || heading.z != 0;
    }

    private boolean isInPlainReach(CombatMovement chosen, Body target) {
        return brawling
                || chosen == CombatMovement.HOLD
                || heading.x * (target.x() - body.x()) + heading.z * (target.z() - body.z())
                        >= 0.99 * decision.distance;
    }

    /** The possible movement with the highest weight, and its heading. */
    private CombatMovement choose(Body target) {
        while (true) {
            CombatMovement candidate = decision.heaviest();
            if (prepare(candidate, target)) {
                return candidate;
            }
            decision.weigh(candidate, 0);
            if (candidate == CombatMovement.RETREAT) {
                decision.weigh(CombatMovement.MELEE, 0);
            }
        }
    }

    private boolean prepare(CombatMovement candidate, Body target) {
        heading.set(0, 0, 0);
        brawling = false;
        return switch (candidate) {
            case HOLD, ALARM -> true;
            case ADVANCE -> findAdvance(target);
            case FETCH_GUN -> fetch.findWay(heading);
            case RETREAT ->
                heading.set(body.x() - target.x(), 0, body.z() - target.z()).normalize()
                        && mind.hasRoom(heading.x, heading.z, RETREAT_ROOM);
            case MELEE -> melee.hasProfile() && prepareMelee(target);
        };
    }

    private boolean prepareMelee(Body target) {
        brawling = decision.distance <= MELEE_DISTANCE && body.canGetAt(target);
        return brawling || findAdvance(target);
    }

    private boolean findAdvance(Body target) {
        return mind.wayTo(target.x(), target.z(), heading) && !dodge.forbids(heading);
    }

    private void announce(CombatMovement chosen, Body target) {
        switch (chosen) {
            case HOLD -> mind.did(AiEventType.HELD, target);
            case ADVANCE -> mind.did(AiEventType.ADVANCED, target);
            case RETREAT -> mind.did(AiEventType.RETREATED, target);
            case MELEE -> mind.did(AiEventType.CLOSED_TO_MELEE, target);
            case FETCH_GUN -> mind.did(AiEventType.WENT_FOR_GUN);
            case ALARM -> {
                // The alarm run reports its own event.
            }
        }
    }

    private void act(Body target) {
        if (brawling && melee.fight(target)) {
            return;
        }
        melee.leave();
        if (moving) {
            body.locomotion().run(heading.x, heading.z);
        }
        if (decision.raisesGun && body.isFree() && !body.playback().hasQueued()) {
            shooter.aim(decision.fires);
        } else if (facesHeading) {
            body.locomotion().turnTowards(heading.x, heading.z);
        } else {
            mind.turnTo(target.x(), target.z());
        }
        if (movement == CombatMovement.FETCH_GUN) {
            fetch.grab();
        }
    }
}

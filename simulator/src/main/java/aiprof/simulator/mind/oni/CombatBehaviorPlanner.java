package aiprof.simulator.mind.oni;

import aiprof.model.profile.game.CombatBehavior;
import aiprof.model.profile.game.NoGunBehavior;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.gun.WeaponSpec;
import aiprof.simulator.world.moves.MeleeController;
import aiprof.simulator.world.terrain.Vec2;
import org.jspecify.annotations.Nullable;

/** Turns the combat behaviour for the current range into a combat decision. */
final class CombatBehaviorPlanner {
    private static final double MELEE_WITHOUT_LINE_OF_FIRE = 18;

    private final OniMind mind;
    private final AiShooter shooter;
    private final AiGunPickupBehavior fetch;
    private final AlarmRunBehavior alarm;
    private final MeleeOverrideCheck urges;
    private final BarabasBehavior barabas;
    private final SuperNinjaBehavior ninja;
    private final MutantMuroBehavior muro;
    private CombatRangeSlot slot = CombatRangeSlot.LONG;
    private @Nullable CombatBehavior behavior;
    private boolean hadLineOfFire;

    CombatBehaviorPlanner(
            OniMind mind,
            MeleeController melee,
            AiShooter shooter,
            AiGunPickupBehavior fetch,
            AlarmRunBehavior alarm,
            MuroShield shield) {
        this.mind = mind;
        this.shooter = shooter;
        this.fetch = fetch;
        this.alarm = alarm;
        urges = new MeleeOverrideCheck(mind, melee);
        barabas = new BarabasBehavior(mind, fetch);
        ninja = new SuperNinjaBehavior(mind);
        muro = new MutantMuroBehavior(mind, shield);
    }

    void reset() {
        urges.reset();
        barabas.reset();
        ninja.reset();
        muro.reset();
    }

    void newTarget() {
        slot = CombatRangeSlot.LONG;
        behavior = null;
        hadLineOfFire = true;
        ninja.endApproach();
    }

    void hurt(int damage) {
        barabas.hurt(damage);
        ninja.hurt(damage);
        muro.hurt(damage);
    }

    /** Called on every frame, for what happens partway through an animation. */
    void watchAnimation(Body target) {
        ninja.continueThrow(target);
    }

    void plan(CombatDecisionState decision, Body target) {
        WeaponSpec weapon = mind.gun.isUsable() ? mind.gun.weapon() : null;
        decision.start(mind.body.distanceTo(target));
        CombatBehavior current = behaviorAt(weapon != null ? shooter.rangeDistance() : unarmedRange(decision, target));
        follow(current, decision, target, weapon != null);
        if (weapon == null) {
            decision.raisesGun = false;
            return;
        }
        checkLineOfFire(decision, target);
        if (decision.raisesGun) {
            urges.amend(decision, weapon, target, slot, shooter.crowding());
        }
    }

    private double unarmedRange(CombatDecisionState decision, Body target) {
        return Vec2.length(decision.distance, mind.bodyAimPoints.pelvisY(target) - mind.body.y());
    }

    private CombatBehavior behaviorAt(double range) {
        if (behavior != null && muro.isChannelling()) {
            return behavior;
        }
        CompiledCombatProfile spec = mind.spec.combat();
        CombatRangeSlot next = slot.next(range, spec.shortRange(), spec.mediumRange());
        if (behavior != null && next == slot) {
            return behavior;
        }
        if (next.band() > slot.band()) {
            fetch.reconsider();
        }
        slot = next;
        CombatBehavior chosen = spec.behaviors().get(slot.ordinal());
        if (chosen != behavior) {
            behavior = chosen;
            mind.fight.listener().behaviorChanged(mind.now(), mind.body.index(), chosen);
        }
        return chosen;
    }

    private void follow(CombatBehavior current, CombatDecisionState decision, Body target, boolean armed) {
        switch (current) {
            case Stare -> decision.weigh(CombatMovement.HOLD, 1);
            case None, HoldAndFire, FiringCharge -> {
                if (armed) {
                    planGunfight(decision, current == CombatBehavior.FiringCharge);
                } else {
                    planWithoutGun(decision);
                }
            }
            case Melee -> {
                ninja.endApproach();
                decision.weigh(CombatMovement.MELEE, 1);
            }
            case BarabasShoot, BarabasAdvance, BarabasMelee -> barabas.plan(current, decision);
            case SuperNinjaFireball, SuperNinjaAdvance, SuperNinjaMelee -> ninja.plan(current, decision, target);
            case RunForAlarm -> {
                if (alarm.findConsole()) {
                    decision.weigh(CombatMovement.ALARM, 1.2);
                } else {
                    planGunfight(decision, false);
                }
            }
            case MutantMuroMelee -> muro.planMelee(decision);
            case MuroThunderbolt -> muro.planThunderbolt(decision, target);
        }
    }

    private static void planGunfight(CombatDecisionState decision, boolean charges) {
        decision.shoot();
        decision.weigh(CombatMovement.HOLD, charges ? 0.2 : 1);
        if (charges) {
            decision.advance(1, 20, 80);
        }
    }

    private void planWithoutGun(CombatDecisionState decision) {
        if (urges.overrideHolds(slot)) {
            decision.only(CombatMovement.MELEE);
            return;
        }
        double fetching = fetch.weight(30, 200);
        decision.weigh(CombatMovement.FETCH_GUN, fetching > 0 && fetch.isWilling() ? fetching : 0);
        NoGunBehavior noGun = mind.spec.combat().noGun();
        if (noGun == NoGunBehavior.Retreat) {
            decision.retreat(0.8, 100, 1000);
        } else {
            decision.weigh(CombatMovement.MELEE, 0.8);
            decision.weigh(CombatMovement.ALARM, noGun == NoGunBehavior.RunForAlarm && alarm.findConsole() ? 1 : 0);
        }
    }

    private void checkLineOfFire(CombatDecisionState decision, Body target) {
        boolean clear = shooter.hasLineOfFire(target);
        if (!clear) {
            if (hadLineOfFire) {
                mind.did(AiEventType.LOST_LINE_OF_FIRE, target);
            }
            decision.fires = false;
            decision.advance(1.2, 12, 30);
            decision.weigh(CombatMovement.HOLD, 0.4);
            if (decision.distance < MELEE_WITHOUT_LINE_OF_FIRE) {
                decision.weigh(CombatMovement.MELEE, 0.7);
            }
        }
        hadLineOfFire = clear;
    }
}

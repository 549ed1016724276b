package aiprof.simulator.mind.oni;

import aiprof.model.profile.game.CombatBehavior;
import aiprof.model.profile.game.NoGunBehavior;
import aiprof.simulator.world.AiEvent;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.gun.WeaponSpec;
import aiprof.simulator.world.moves.MeleeController;
import aiprof.simulator.world.terrain.Vec2;
import org.jspecify.annotations.Nullable;

/** Turns the combat behaviour for the current range into a combat decision. */
final class CombatBehaviorPlanner {
    private static final double MELEE_WITHOUT_LINE_OF_FIRE = 18;

    private final OniMind mind;
    private final AiShooter aiShooter;
    private final GunPickup fetch;
    private final AlarmRun alarm;
    private final MeleeOverrideCheck urges;
    private final BarabasBehavior barabas;
    private final SuperNinjaBehavior ninja;
    private final MutantMuroBehavior muro;
    private RangeSlot slot = RangeSlot.LONG;
    private @Nullable CombatBehavior behavior;
    private boolean hadLineOfFire;

    CombatBehaviorPlanner(
            OniMind mind,
            MeleeController melee,
            AiShooter aiShooter,
            GunPickup fetch,
            AlarmRun alarm,
            MuroShield shield) {
        this.mind = mind;
        this.aiShooter = aiShooter;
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
        slot = RangeSlot.LONG;
        behavior = null;
        hadLineOfFire = true;
        ninja.endApproach();
    }

    void hurt(int damage) {
        barabas.hurt(damage);
        ninja.hurt(damage);
        muro.hurt(damage);
    }

    boolean isHidden() {
        return ninja.isHidden();
    }

    void plan(CombatDecision combatDecision, Body target) {
        WeaponSpec weapon = mind.gun.isUsable() ? mind.gun.weapon() : null;
        combatDecision.start(mind.body.distanceTo(target));
        CombatBehavior current =
                behaviorAt(weapon != null ? aiShooter.rangeDistance() : unarmedRange(combatDecision, target));
        follow(current, combatDecision, target, weapon != null);
        if (weapon == null) {
            combatDecision.raisesGun = false;
            return;
        }
        checkLineOfFire(combatDecision, target);
        if (combatDecision.raisesGun) {
            urges.amend(combatDecision, weapon, target, slot, aiShooter.crowding());
        }
    }

    private double unarmedRange(CombatDecision combatDecision, Body target) {
        return Vec2.length(combatDecision.distance, mind.bodyAimPoints.pelvisY(target) - mind.body.y());
    }

    private CombatBehavior behaviorAt(double range) {
        if (behavior != null && muro.isChannelling()) {
            return behavior;
        }
        CompiledCombatProfile spec = mind.spec.combat();
        RangeSlot next = slot.next(range, spec.shortRange(), spec.mediumRange());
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

    private void follow(CombatBehavior current, CombatDecision combatDecision, Body target, boolean armed) {
        switch (current) {
            case Stare -> combatDecision.weigh(CombatMovement.HOLD, 1);
            case None, HoldAndFire, FiringCharge -> {
                if (armed) {
                    planGunfight(combatDecision, current == CombatBehavior.FiringCharge);
                } else {
                    planWithoutGun(combatDecision);
                }
            }
            case Melee -> {
                ninja.endApproach();
                combatDecision.weigh(CombatMovement.MELEE, 1);
            }
            case BarabasShoot, BarabasAdvance, BarabasMelee -> barabas.plan(current, combatDecision);
            case SuperNinjaFireball, SuperNinjaAdvance, SuperNinjaMelee -> ninja.plan(current, combatDecision, target);
            case RunForAlarm -> {
                if (alarm.findConsole()) {
                    combatDecision.weigh(CombatMovement.ALARM, 1.2);
                } else {
                    planGunfight(combatDecision, false);
                }
            }
            case MutantMuroMelee -> muro.planMelee(combatDecision);
            case MuroThunderbolt -> muro.planThunderbolt(combatDecision, target);
        }
    }

    private static void planGunfight(CombatDecision combatDecision, boolean charges) {
        combatDecision.shoot();
        combatDecision.weigh(CombatMovement.HOLD, charges ? 0.2 : 1);
        if (charges) {
            combatDecision.advance(1, 20, 80);
        }
    }

    private void planWithoutGun(CombatDecision combatDecision) {
        if (urges.overrideHolds(slot)) {
            combatDecision.only(CombatMovement.MELEE);
            return;
        }
        double fetching = fetch.weight(30, 200);
        combatDecision.weigh(CombatMovement.FETCH_GUN, fetching > 0 && fetch.isWilling() ? fetching : 0);
        NoGunBehavior noGun = mind.spec.combat().noGun();
        if (noGun == NoGunBehavior.Retreat) {
            combatDecision.retreat(0.8, 100, 1000);
        } else {
            combatDecision.weigh(CombatMovement.MELEE, 0.8);
            combatDecision.weigh(
                    CombatMovement.ALARM, noGun == NoGunBehavior.RunForAlarm && alarm.findConsole() ? 1 : 0);
        }
    }

    private void checkLineOfFire(CombatDecision combatDecision, Body target) {
        boolean clear = aiShooter.hasLineOfFire(target);
        if (!clear) {
            if (hadLineOfFire) {
                mind.did(AiEvent.LOST_LINE_OF_FIRE, target);
            }
            combatDecision.fires = false;
            combatDecision.advance(1.2, 12, 30);
            combatDecision.weigh(CombatMovement.HOLD, 0.4);
            if (combatDecision.distance < MELEE_WITHOUT_LINE_OF_FIRE) {
                combatDecision.weigh(CombatMovement.MELEE, 0.7);
            }
        }
        hadLineOfFire = clear;
    }
}

package aiprof.simulator.oni.combat;

import aiprof.model.game.CombatBehavior;
import aiprof.model.game.NoGunBehavior;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.HandToHand;
import aiprof.simulator.events.Deed;
import aiprof.simulator.gun.Marksman;
import aiprof.simulator.gun.WeaponSpec;
import aiprof.simulator.oni.agent.Agent;
import aiprof.simulator.oni.spec.CombatSpec;
import aiprof.simulator.terrain.Point;
import org.jspecify.annotations.Nullable;

/** Turns the combat behaviour for the current range into a combat decision. */
final class Tactics {
    private static final double MELEE_WITHOUT_LINE_OF_FIRE = 18;

    private final Agent agent;
    private final Marksman marksman;
    private final GunFetch fetch;
    private final AlarmRun alarm;
    private final MeleeUrges urges;
    private final Barabas barabas;
    private final SuperNinja ninja;
    private final MutantMuro muro;
    private RangeSlot slot = RangeSlot.LONG;
    private @Nullable CombatBehavior behavior;
    private boolean hadLineOfFire;

    Tactics(Agent agent, HandToHand melee, Marksman marksman, GunFetch fetch, AlarmRun alarm, MuroShield shield) {
        this.agent = agent;
        this.marksman = marksman;
        this.fetch = fetch;
        this.alarm = alarm;
        urges = new MeleeUrges(agent, melee);
        barabas = new Barabas(agent, fetch);
        ninja = new SuperNinja(agent);
        muro = new MutantMuro(agent, shield);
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

    void plan(Plan plan, Body target) {
        WeaponSpec weapon = agent.gun.isUsable() ? agent.gun.weapon() : null;
        plan.start(agent.body.distanceTo(target));
        CombatBehavior current = behaviorAt(weapon != null ? marksman.rangeDistance() : unarmedRange(plan, target));
        follow(current, plan, target, weapon != null);
        if (weapon == null) {
            plan.raisesGun = false;
            return;
        }
        checkLineOfFire(plan, target);
        if (plan.raisesGun) {
            urges.amend(plan, weapon, target, slot, marksman.crowding());
        }
    }

    private double unarmedRange(Plan plan, Body target) {
        return Point.length(plan.distance, agent.anatomy.pelvisY(target) - agent.body.y());
    }

    private CombatBehavior behaviorAt(double range) {
        if (behavior != null && muro.isChannelling()) {
            return behavior;
        }
        CombatSpec spec = agent.spec.combat();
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
            agent.fight.listener().behaviorChanged(agent.now(), agent.body.index(), chosen);
        }
        return chosen;
    }

    private void follow(CombatBehavior current, Plan plan, Body target, boolean armed) {
        switch (current) {
            case Stare -> plan.weigh(Movement.HOLD, 1);
            case None, HoldAndFire, FiringCharge -> {
                if (armed) {
                    planGunfight(plan, current == CombatBehavior.FiringCharge);
                } else {
                    planWithoutGun(plan);
                }
            }
            case Melee -> {
                ninja.endApproach();
                plan.weigh(Movement.MELEE, 1);
            }
            case BarabasShoot, BarabasAdvance, BarabasMelee -> barabas.plan(current, plan);
            case SuperNinjaFireball, SuperNinjaAdvance, SuperNinjaMelee -> ninja.plan(current, plan, target);
            case RunForAlarm -> {
                if (alarm.findConsole()) {
                    plan.weigh(Movement.ALARM, 1.2);
                } else {
                    planGunfight(plan, false);
                }
            }
            case MutantMuroMelee -> muro.planMelee(plan);
            case MuroThunderbolt -> muro.planThunderbolt(plan, target);
        }
    }

    private static void planGunfight(Plan plan, boolean charges) {
        plan.shoot();
        plan.weigh(Movement.HOLD, charges ? 0.2 : 1);
        if (charges) {
            plan.advance(1, 20, 80);
        }
    }

    private void planWithoutGun(Plan plan) {
        if (urges.overrideHolds(slot)) {
            plan.only(Movement.MELEE);
            return;
        }
        double fetching = fetch.weight(30, 200);
        plan.weigh(Movement.FETCH_GUN, fetching > 0 && fetch.isWilling() ? fetching : 0);
        NoGunBehavior noGun = agent.spec.combat().noGun();
        if (noGun == NoGunBehavior.Retreat) {
            plan.retreat(0.8, 100, 1000);
        } else {
            plan.weigh(Movement.MELEE, 0.8);
            plan.weigh(Movement.ALARM, noGun == NoGunBehavior.RunForAlarm && alarm.findConsole() ? 1 : 0);
        }
    }

    private void checkLineOfFire(Plan plan, Body target) {
        boolean clear = marksman.hasLineOfFire(target);
        if (!clear) {
            if (hadLineOfFire) {
                agent.did(Deed.LOST_LINE_OF_FIRE, target);
            }
            plan.fires = false;
            plan.advance(1.2, 12, 30);
            plan.weigh(Movement.HOLD, 0.4);
            if (plan.distance < MELEE_WITHOUT_LINE_OF_FIRE) {
                plan.weigh(Movement.MELEE, 0.7);
            }
        }
        hadLineOfFire = clear;
    }
}

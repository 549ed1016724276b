package aiprof.simulator.oni.combat;

import aiprof.model.game.CombatBehavior;
import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.core.Numbers;
import aiprof.simulator.core.Purpose;
import aiprof.simulator.core.Vitals;
import aiprof.simulator.events.Deed;
import aiprof.simulator.oni.agent.Agent;

/** The three Barabas behaviours: his volleys, his walk with secondary fire, and his regeneration. */
final class Barabas {
    private static final int VOLLEY_PAUSE = 180;
    private static final int SHORTEST_WALK = 360;
    private static final int LONGEST_WALK = 450;
    private static final double WOUNDED = 0.4;
    private static final double HEALED = 0.8;
    private static final double INTERRUPTING_LOSS = 0.05;
    private static final double SAFE_DISTANCE = 40;
    private static final double INTERRUPTING_DISTANCE = 20;
    private static final int HEALTH_PER_HEALED_POINT = 150;
    private static final double TOO_CLOSE_FOR_GUN = 30;

    private enum Recovery {
        NONE,
        FLEEING,
        HEALING
    }

    private final Agent agent;
    private final GunFetch fetch;
    private Recovery recovery = Recovery.NONE;
    private int recoveryFrame;
    private long lostWhileHealing;
    private int shotsSeen;
    private int pauseUntil;
    private int walkUntil;

    Barabas(Agent agent, GunFetch fetch) {
        this.agent = agent;
        this.fetch = fetch;
    }

    void reset() {
        recovery = Recovery.NONE;
        recoveryFrame = 0;
        shotsSeen = agent.gun.shots();
        pauseUntil = 0;
        walkUntil = Numbers.LONG_AGO;
    }

    void hurt(int damage) {
        lostWhileHealing += damage;
    }

    void plan(CombatBehavior behavior, Plan plan) {
        plan.dodges = false;
        boolean hasFired = agent.gun.shots() != shotsSeen;
        shotsSeen = agent.gun.shots();
        if (recover(plan)) {
            return;
        }
        if (!agent.gun.isUsable()) {
            plan.weigh(Movement.MELEE, 0.8);
            plan.weigh(Movement.FETCH_GUN, plan.distance < TOO_CLOSE_FOR_GUN ? 0 : fetch.weight(100, 350));
        } else if (behavior == CombatBehavior.BarabasMelee) {
            plan.only(agent.gun.isFiring() ? Movement.HOLD : Movement.MELEE);
        } else if (behavior == CombatBehavior.BarabasShoot) {
            volley(plan, hasFired);
        } else {
            march(plan, hasFired);
        }
    }

    private void volley(Plan plan, boolean hasFired) {
        if (hasFired) {
            pauseUntil = agent.now() + VOLLEY_PAUSE;
        }
        plan.weigh(Movement.HOLD, 1);
        plan.raisesGun = true;
        plan.fires = agent.now() >= pauseUntil;
    }

    private void march(Plan plan, boolean hasFired) {
        int now = agent.now();
        // A shot reported on the tick that ends a walk was still secondary fire.
        if (hasFired && now >= walkUntil + Agent.TICK) {
            walkUntil = now + agent.body.dice().between(Purpose.BOSS, SHORTEST_WALK, LONGEST_WALK);
        }
        plan.shoot();
        plan.weigh(Movement.HOLD, 0.2);
        if (now < walkUntil) {
            plan.advance(1, 15, 20);
            plan.walks = true;
            plan.secondaryFire = true;
        }
    }

    /** Returns whether fleeing or healing takes up the tick. */
    private boolean recover(Plan plan) {
        Vitals vitals = agent.body.vitals();
        int now = agent.now();
        if (recovery == Recovery.NONE) {
            if (vitals.health() > WOUNDED * vitals.maxHealth() || now < recoveryFrame) {
                return false;
            }
            recovery = Recovery.FLEEING;
            recoveryFrame = now;
        }
        if (recovery == Recovery.FLEEING) {
            if (plan.distance < SAFE_DISTANCE) {
                plan.only(Movement.RETREAT);
                return now - recoveryFrame < agent.assumeWhole(Assumption.REGENERATION_PATIENCE) || giveUp(plan);
            }
            recovery = Recovery.HEALING;
            lostWhileHealing = 0;
            agent.did(Deed.REGENERATED);
        }
        if (lostWhileHealing >= INTERRUPTING_LOSS * vitals.maxHealth() || plan.distance < INTERRUPTING_DISTANCE) {
            return giveUp(plan);
        }
        vitals.heal(vitals.maxHealth() / HEALTH_PER_HEALED_POINT);
        recovery = vitals.health() >= HEALED * vitals.maxHealth() ? Recovery.NONE : recovery;
        plan.only(Movement.HOLD);
        return true;
    }

    private boolean giveUp(Plan plan) {
        plan.weigh(Movement.RETREAT, 0);
        recovery = Recovery.NONE;
        recoveryFrame = agent.now() + agent.assumeWhole(Assumption.REGENERATION_PATIENCE);
        return false;
    }
}

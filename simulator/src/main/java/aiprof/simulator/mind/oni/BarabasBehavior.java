package aiprof.simulator.mind.oni;

import aiprof.model.profile.game.CombatBehavior;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.HealthAndShields;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.SimMath;

/** The three Barabas behaviours: his volleys, his advance with secondary fire, and his regeneration. */
final class BarabasBehavior {
    private static final int VOLLEY_PAUSE = 180;
    private static final int SHORTEST_ADVANCE = 360;
    private static final int LONGEST_ADVANCE = 450;
    private static final double WOUNDED = 0.4;
    private static final double HEALED = 0.8;
    private static final double INTERRUPTING_LOSS = 0.05;
    private static final double SAFE_DISTANCE = 40;
    private static final double FLED_DISTANCE = 80;
    private static final int LONGEST_FLIGHT = 240;
    private static final int WAIT_AFTER_FAILURE = 600;
    private static final int WAIT_AFTER_HEALING = 240;
    private static final int BARRED_FRAMES = 90;
    private static final double INTERRUPTING_DISTANCE = 20;
    private static final int HEALTH_PER_HEALED_POINT = 150;
    private static final double TOO_CLOSE_FOR_GUN = 30;

    private enum Recovery {
        NONE,
        FLEEING,
        HEALING
    }

    private final OniMind mind;
    private final AiGunPickupBehavior fetch;
    private Recovery recovery = Recovery.NONE;
    private int fleeUntil;
    private int restUntil;
    private int barredUntil;
    private long lostWhileHealing;
    private int shotsSeen;
    private int pauseUntil;
    private int advanceUntil;

    BarabasBehavior(OniMind mind, AiGunPickupBehavior fetch) {
        this.mind = mind;
        this.fetch = fetch;
    }

    void reset() {
        recovery = Recovery.NONE;
        restUntil = 0;
        barredUntil = 0;
        shotsSeen = mind.gun.shots();
        pauseUntil = 0;
        advanceUntil = SimMath.LONG_AGO;
    }

    void hurt(int damage) {
        lostWhileHealing += damage;
        barHealing();
    }

    void plan(CombatBehavior behavior, CombatDecisionState decision) {
        decision.dodges = false;
        boolean hasFired = mind.gun.shots() != shotsSeen;
        shotsSeen = mind.gun.shots();
        if (recover(decision)) {
            return;
        }
        if (!mind.gun.isUsable()) {
            decision.weigh(CombatMovement.MELEE, 0.8);
            decision.weigh(
                    CombatMovement.FETCH_GUN, decision.distance < TOO_CLOSE_FOR_GUN ? 0 : fetch.weight(100, 350));
        } else if (behavior == CombatBehavior.BarabasMelee) {
            decision.only(mind.gun.isTriggerDown() ? CombatMovement.HOLD : CombatMovement.MELEE);
        } else if (behavior == CombatBehavior.BarabasShoot) {
            volley(decision, hasFired);
        } else {
            march(decision, hasFired);
        }
    }

    private void volley(CombatDecisionState decision, boolean hasFired) {
        if (hasFired) {
            pauseUntil = mind.now() + VOLLEY_PAUSE;
        }
        decision.weigh(CombatMovement.HOLD, 1);
        decision.raisesGun = true;
        decision.fires = mind.now() >= pauseUntil;
    }

    private void march(CombatDecisionState decision, boolean hasFired) {
        int now = mind.now();
        // A shot reported on the tick that ends an advance was still secondary fire.
        if (hasFired && now >= advanceUntil + OniMind.TICK) {
            advanceUntil =
                    now + mind.body.randomStreams().between(RandomPurpose.BOSS, SHORTEST_ADVANCE, LONGEST_ADVANCE);
        }
        decision.shoot();
        decision.weigh(CombatMovement.HOLD, 0.2);
        if (now < advanceUntil) {
            decision.advance(1, 15, 20);
            decision.secondaryFire = true;
        }
    }

    /** Returns whether fleeing or healing takes up the tick. */
    private boolean recover(CombatDecisionState decision) {
        HealthAndShields health = mind.body.healthAndShields();
        int now = mind.now();
        if (mind.body.isDown()) {
            barHealing();
        }
        if (recovery == Recovery.NONE) {
            if (health.health() > WOUNDED * health.maxHealth() || now < Math.max(restUntil, barredUntil)) {
                return false;
            }
            recovery = Recovery.FLEEING;
            fleeUntil = now + LONGEST_FLIGHT;
            if (decision.distance >= SAFE_DISTANCE) {
                startHealing();
            }
        } else if (recovery == Recovery.FLEEING && decision.distance >= FLED_DISTANCE && now >= barredUntil) {
            startHealing();
        }
        if (recovery == Recovery.FLEEING) {
            if (now >= fleeUntil) {
                return endRecovery(WAIT_AFTER_FAILURE);
            }
            decision.only(CombatMovement.RETREAT);
            return true;
        }
        if (lostWhileHealing >= INTERRUPTING_LOSS * health.maxHealth() || decision.distance < INTERRUPTING_DISTANCE) {
            return endRecovery(0);
        }
        health.heal(health.maxHealth() / HEALTH_PER_HEALED_POINT);
        if (health.health() >= HEALED * health.maxHealth()) {
            endRecovery(WAIT_AFTER_HEALING);
        }
        decision.only(CombatMovement.HOLD);
        return true;
    }

    private void startHealing() {
        recovery = Recovery.HEALING;
        lostWhileHealing = 0;
        mind.did(AiEventType.REGENERATED);
    }

    private boolean endRecovery(int wait) {
        recovery = Recovery.NONE;
        restUntil = mind.now() + wait;
        return false;
    }

    /** The healthier he is, the longer a hit keeps him from starting to heal. */
    private void barHealing() {
        HealthAndShields health = mind.body.healthAndShields();
        barredUntil = mind.now() + BARRED_FRAMES + (int) ((long) BARRED_FRAMES * health.health() / health.maxHealth());
    }
}

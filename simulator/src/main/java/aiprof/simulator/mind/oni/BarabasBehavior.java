package aiprof.simulator.mind.oni;

import aiprof.model.profile.game.CombatBehavior;
import aiprof.simulator.world.AiEvent;
import aiprof.simulator.world.HealthAndShields;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.assumption.Assumption;

/** The three Barabas behaviours: his volleys, his walk with secondary fire, and his regeneration. */
final class BarabasBehavior {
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

    private final OniMind mind;
    private final GunPickup fetch;
    private Recovery recovery = Recovery.NONE;
    private int recoveryFrame;
    private long lostWhileHealing;
    private int shotsSeen;
    private int pauseUntil;
    private int walkUntil;

    BarabasBehavior(OniMind mind, GunPickup fetch) {
        this.mind = mind;
        this.fetch = fetch;
    }

    void reset() {
        recovery = Recovery.NONE;
        recoveryFrame = 0;
        shotsSeen = mind.gun.shots();
        pauseUntil = 0;
        walkUntil = SimMath.LONG_AGO;
    }

    void hurt(int damage) {
        lostWhileHealing += damage;
    }

    void plan(CombatBehavior behavior, CombatDecision decision) {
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
            decision.only(mind.gun.isFiring() ? CombatMovement.HOLD : CombatMovement.MELEE);
        } else if (behavior == CombatBehavior.BarabasShoot) {
            volley(decision, hasFired);
        } else {
            march(decision, hasFired);
        }
    }

    private void volley(CombatDecision decision, boolean hasFired) {
        if (hasFired) {
            pauseUntil = mind.now() + VOLLEY_PAUSE;
        }
        decision.weigh(CombatMovement.HOLD, 1);
        decision.raisesGun = true;
        decision.fires = mind.now() >= pauseUntil;
    }

    private void march(CombatDecision decision, boolean hasFired) {
        int now = mind.now();
        // A shot reported on the tick that ends a walk was still secondary fire.
        if (hasFired && now >= walkUntil + OniMind.TICK) {
            walkUntil = now + mind.body.randomStreams().between(RandomPurpose.BOSS, SHORTEST_WALK, LONGEST_WALK);
        }
        decision.shoot();
        decision.weigh(CombatMovement.HOLD, 0.2);
        if (now < walkUntil) {
            decision.advance(1, 15, 20);
            decision.walks = true;
            decision.secondaryFire = true;
        }
    }

    /** Returns whether fleeing or healing takes up the tick. */
    private boolean recover(CombatDecision decision) {
        HealthAndShields healthAndShields = mind.body.healthAndShields();
        int now = mind.now();
        if (recovery == Recovery.NONE) {
            if (healthAndShields.health() > WOUNDED * healthAndShields.maxHealth() || now < recoveryFrame) {
                return false;
            }
            recovery = Recovery.FLEEING;
            recoveryFrame = now;
        }
        if (recovery == Recovery.FLEEING) {
            if (decision.distance < SAFE_DISTANCE) {
                decision.only(CombatMovement.RETREAT);
                return now - recoveryFrame < mind.assumeWhole(Assumption.REGENERATION_PATIENCE) || giveUp(decision);
            }
            recovery = Recovery.HEALING;
            lostWhileHealing = 0;
            mind.did(AiEvent.REGENERATED);
        }
        if (lostWhileHealing >= INTERRUPTING_LOSS * healthAndShields.maxHealth()
                || decision.distance < INTERRUPTING_DISTANCE) {
            return giveUp(decision);
        }
        healthAndShields.heal(healthAndShields.maxHealth() / HEALTH_PER_HEALED_POINT);
        recovery = healthAndShields.health() >= HEALED * healthAndShields.maxHealth() ? Recovery.NONE : recovery;
        decision.only(CombatMovement.HOLD);
        return true;
    }

    private boolean giveUp(CombatDecision decision) {
        decision.weigh(CombatMovement.RETREAT, 0);
        recovery = Recovery.NONE;
        recoveryFrame = mind.now() + mind.assumeWhole(Assumption.REGENERATION_PATIENCE);
        return false;
    }
}

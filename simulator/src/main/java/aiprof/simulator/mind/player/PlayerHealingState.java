package aiprof.simulator.mind.player;

import aiprof.simulator.world.Body;
import aiprof.simulator.world.ExcessHealthDrain;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FrameMechanic;
import aiprof.simulator.world.HealthAndShields;
import aiprof.simulator.world.WakeUp;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.assumption.Assumptions;

/** A player's hypos, the healing that is still to come, and the overpower that too much of it gives (evidence: engine). */
final class PlayerHealingState implements FrameMechanic {
    private static final double CANCELLED_BY_A_POINT = 2.5;

    private final Body body;
    private final HealthAndShields health;
    private final ExcessHealthDrain drain;
    private final PlayerSpec spec;
    private int count;
    private double toCome;
    private int lostBefore;
    private int waited;

    PlayerHealingState(Body body, PlayerSpec spec) {
        this.body = body;
        this.spec = spec;
        health = body.healthAndShields();
        drain = health.excessDrain();
    }

    @Override
    public void reset() {
        count = spec.hypos();
        toCome = 0;
        waited = 0;
    }

    int count() {
        return count;
    }

    void setCount(int hypos) {
        count = hypos;
    }

    /** The health that it will have when the hypos that it took have done their work. */
    int expectedHealth() {
        return health.health() + (int) toCome;
    }

    void take() {
        Fight fight = body.fight();
        if (toCome < 1) {
            waited = 0;
            lostBefore = health.lost();
        }
        count--;
        // Excess health drains only once the healing is over, or a slow hypo could never raise it.
        drain.pause();
        toCome += Math.floor(health.maxHealth() * fight.assumptions().use(Assumption.HYPO_SHARE) / 100);
        fight.wakeUpOf(this).wake();
    }

    @Override
    public void afterMoving(WakeUp wakeUp) {
        if (toCome >= 1) {
            toCome = Math.max(0, toCome - CANCELLED_BY_A_POINT * (health.lost() - lostBefore));
            lostBefore = health.lost();
        }
        if (!body.isAlive() || (toCome < 1 && health.health() <= health.maxHealth())) {
            health.setOverpower(1);
            wakeUp.sleep();
            return;
        }
        if (toCome >= 1 && ++waited >= spec.hypoInterval()) {
            waited = 0;
            toCome--;
            health.setHealth(health.health() + 1);
        }
        if (toCome < 1) {
            drain.resume();
        }
        health.setOverpower(overpower());
    }

    private double overpower() {
        double excess = health.health() - health.maxHealth();
        if (excess <= 0 || !spec.overpowers()) {
            return 1;
        }
        Assumptions assumptions = body.fight().assumptions();
        double base = assumptions.use(Assumption.OVERPOWER_BASE);
        return base + (assumptions.use(Assumption.OVERPOWER_TOP) - base) * Math.min(1, excess / health.maxHealth());
    }
}

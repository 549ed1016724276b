package aiprof.simulator.oni.combat;

import aiprof.model.weapon.Damage;
import aiprof.model.weapon.Quantity;
import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.core.Body;
import aiprof.simulator.events.Deed;
import aiprof.simulator.oni.agent.Agent;
import aiprof.simulator.oni.agent.Gesture;
import org.jspecify.annotations.Nullable;

/** The two Mutant Muro behaviours: melee behind his shield, and lightning. */
final class MutantMuro {
    private static final int EVADE_DAMAGE = 11;
    private static final double EVADE_DISTANCE = 30;
    private static final int LONGEST_CHANNEL = 720;
    private static final int CHANNEL_COOLDOWN = 300;
    private static final int INTERRUPTING_DAMAGE = 35;
    private static final double INTERRUPTING_DISTANCE = 40;
    private static final int BOLT_FRAMES = 60;

    private final Agent agent;
    private final MuroShield shield;
    private final RecentDamage recentDamage = new RecentDamage();
    private @Nullable Damage bolt;
    private boolean channelling;
    private long channelDamage;
    private int channelFrame;

    MutantMuro(Agent agent, MuroShield shield) {
        this.agent = agent;
        this.shield = shield;
    }

    void reset() {
        recentDamage.clear();
        channelling = false;
        channelFrame = 0;
    }

    void hurt(int damage) {
        recentDamage.add(damage, agent.now());
        channelDamage += damage;
    }

    /** While he channels, he ignores changes of range. */
    boolean isChannelling() {
        return channelling;
    }

    void planMelee(Plan plan) {
        if (!shield.isStrong()
                && recentDamage.amount(agent.now()) > EVADE_DAMAGE
                && plan.distance < EVADE_DISTANCE
                && agent.canGesture()) {
            recentDamage.clear();
            agent.play(Gesture.LEAP_BACK);
            agent.did(Deed.BACKED_OFF);
        }
        plan.only(agent.isPlaying(Gesture.LEAP_BACK) ? Movement.HOLD : Movement.MELEE);
    }

    void planThunderbolt(Plan plan, Body target) {
        int now = agent.now();
        if (!channelling && now >= channelFrame && plan.distance >= INTERRUPTING_DISTANCE && agent.body.isFree()) {
            channelling = true;
            channelFrame = now;
            channelDamage = 0;
            shield.drop(MuroShield.Outage.LIGHTNING);
            agent.did(Deed.CHANNELLED_LIGHTNING, target);
        } else if (channelling) {
            channel(plan, target, now - channelFrame);
        }
        if (!channelling) {
            plan.advance(1, 15, 20);
        }
    }

    private void channel(Plan plan, Body target, int frames) {
        if (frames >= LONGEST_CHANNEL || channelDamage > INTERRUPTING_DAMAGE || plan.distance < INTERRUPTING_DISTANCE) {
            channelling = false;
            channelFrame = agent.now() + CHANNEL_COOLDOWN;
        } else if (frames % BOLT_FRAMES < Agent.TICK
                && agent.body.isFree()
                && agent.anatomy.hasClearView(agent.body, target)) {
            if (bolt == null) {
                bolt = new Damage(
                        Quantity.of(agent.assume(Assumption.LIGHTNING_DAMAGE)),
                        Quantity.ZERO,
                        Quantity.ZERO,
                        0,
                        true,
                        null);
            }
            agent.armoury.strike(agent.body, target, bolt);
        }
    }
}

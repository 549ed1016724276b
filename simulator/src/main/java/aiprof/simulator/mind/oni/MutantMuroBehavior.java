package aiprof.simulator.mind.oni;

import aiprof.model.mechanics.particle.DamageAction;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.assumption.Assumption;
import org.jspecify.annotations.Nullable;

/** The two Mutant Muro behaviours: melee behind his shield, and lightning. */
final class MutantMuroBehavior {
    private static final int EVADE_DAMAGE = 11;
    private static final int DAMAGE_MEMORY = 75;
    private static final double EVADE_DISTANCE = 30;
    private static final int LONGEST_CHANNEL = 720;
    private static final int CHANNEL_COOLDOWN = 300;
    private static final int INTERRUPTING_DAMAGE = 35;
    private static final double INTERRUPTING_DISTANCE = 40;
    private static final int BOLT_FRAMES = 60;

    private final OniMind mind;
    private final MuroShield shield;
    private final RecentDamage recentDamage = new RecentDamage(DAMAGE_MEMORY, Integer.MAX_VALUE, 1);
    private @Nullable DamageAction bolt;
    private boolean channelling;
    private long channelDamage;
    private int channelFrame;

    MutantMuroBehavior(OniMind mind, MuroShield shield) {
        this.mind = mind;
        this.shield = shield;
    }

    void reset() {
        recentDamage.clear();
        channelling = false;
        channelFrame = 0;
    }

    void hurt(int damage) {
        recentDamage.add(damage, mind.now());
        channelDamage += damage;
    }

    /** While he channels, he ignores changes of range. */
    boolean isChannelling() {
        return channelling;
    }

    void planMelee(CombatDecisionState decision) {
        if (!shield.isStrong()
                && recentDamage.amount(mind.now()) > EVADE_DAMAGE
                && decision.distance < EVADE_DISTANCE
                && mind.canGesture()) {
            recentDamage.clear();
            mind.play(NonMeleeAnimationType.LEAP_BACK);
            mind.did(AiEventType.BACKED_OFF);
        }
        decision.only(mind.isPlaying(NonMeleeAnimationType.LEAP_BACK) ? CombatMovement.HOLD : CombatMovement.MELEE);
    }

    void planThunderbolt(CombatDecisionState decision, Body target) {
        int now = mind.now();
        if (!channelling && now >= channelFrame && decision.distance >= INTERRUPTING_DISTANCE && mind.body.isFree()) {
            channelling = true;
            channelFrame = now;
            channelDamage = 0;
            shield.drop(MuroShield.Outage.LIGHTNING);
            mind.did(AiEventType.CHANNELLED_LIGHTNING, target);
        } else if (channelling) {
            channel(decision, target, now - channelFrame);
        }
        if (!channelling) {
            decision.advance(1, 15, 20);
        }
    }

    private void channel(CombatDecisionState decision, Body target, int frames) {
        if (frames >= LONGEST_CHANNEL
                || channelDamage > INTERRUPTING_DAMAGE
                || decision.distance < INTERRUPTING_DISTANCE) {
            channelling = false;
            channelFrame = mind.now() + CHANNEL_COOLDOWN;
        } else if (frames % BOLT_FRAMES < OniMind.TICK
                && mind.body.isFree()
                && mind.bodyAimPoints.hasClearView(mind.body, target)) {
            if (bolt == null) {
                bolt = DamageAction.standIn(mind.assume(Assumption.LIGHTNING_DAMAGE), 0);
            }
            mind.gunSimulation.strike(mind.body, target, bolt);
        }
    }
}

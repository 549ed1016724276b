package aiprof.simulator.mind.oni;

import aiprof.model.mechanics.weapon.DamageAction;
import aiprof.model.mechanics.weapon.RandomQuantity;
import aiprof.simulator.world.AiEvent;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.assumption.Assumption;
import org.jspecify.annotations.Nullable;

/** The two Mutant Muro behaviours: melee behind his shield, and lightning. */
final class MutantMuroBehavior {
    private static final int EVADE_DAMAGE = 11;
    private static final double EVADE_DISTANCE = 30;
    private static final int LONGEST_CHANNEL = 720;
    private static final int CHANNEL_COOLDOWN = 300;
    private static final int INTERRUPTING_DAMAGE = 35;
    private static final double INTERRUPTING_DISTANCE = 40;
    private static final int BOLT_FRAMES = 60;

    private final OniMindContext oniMindContext;
    private final MuroShield shield;
    private final RecentDamage recentDamage = new RecentDamage();
    private @Nullable DamageAction bolt;
    private boolean channelling;
    private long channelDamage;
    private int channelFrame;

    MutantMuroBehavior(OniMindContext oniMindContext, MuroShield shield) {
        this.oniMindContext = oniMindContext;
        this.shield = shield;
    }

    void reset() {
        recentDamage.clear();
        channelling = false;
        channelFrame = 0;
    }

    void hurt(int damage) {
        recentDamage.add(damage, oniMindContext.now());
        channelDamage += damage;
    }

    /** While he channels, he ignores changes of range. */
    boolean isChannelling() {
        return channelling;
    }

    void planMelee(CombatDecision combatDecision) {
        if (!shield.isStrong()
                && recentDamage.amount(oniMindContext.now()) > EVADE_DAMAGE
                && combatDecision.distance < EVADE_DISTANCE
                && oniMindContext.canGesture()) {
            recentDamage.clear();
            oniMindContext.play(NonCombatAnimation.LEAP_BACK);
            oniMindContext.did(AiEvent.BACKED_OFF);
        }
        combatDecision.only(
                oniMindContext.isPlaying(NonCombatAnimation.LEAP_BACK) ? CombatMovement.HOLD : CombatMovement.MELEE);
    }

    void planThunderbolt(CombatDecision combatDecision, Body target) {
        int now = oniMindContext.now();
        if (!channelling
                && now >= channelFrame
                && combatDecision.distance >= INTERRUPTING_DISTANCE
                && oniMindContext.body.isFree()) {
            channelling = true;
            channelFrame = now;
            channelDamage = 0;
            shield.drop(MuroShield.Outage.LIGHTNING);
            oniMindContext.did(AiEvent.CHANNELLED_LIGHTNING, target);
        } else if (channelling) {
            channel(combatDecision, target, now - channelFrame);
        }
        if (!channelling) {
            combatDecision.advance(1, 15, 20);
        }
    }

    private void channel(CombatDecision combatDecision, Body target, int frames) {
        if (frames >= LONGEST_CHANNEL
                || channelDamage > INTERRUPTING_DAMAGE
                || combatDecision.distance < INTERRUPTING_DISTANCE) {
            channelling = false;
            channelFrame = oniMindContext.now() + CHANNEL_COOLDOWN;
        } else if (frames % BOLT_FRAMES < OniMindContext.TICK
                && oniMindContext.body.isFree()
                && oniMindContext.bodyAimPoints.hasClearView(oniMindContext.body, target)) {
            if (bolt == null) {
                bolt = new DamageAction(
                        RandomQuantity.of(oniMindContext.assume(Assumption.LIGHTNING_DAMAGE)),
                        RandomQuantity.ZERO,
                        RandomQuantity.ZERO,
                        0,
                        true,
                        null);
            }
            oniMindContext.gunSimulation.strike(oniMindContext.body, target, bolt);
        }
    }
}

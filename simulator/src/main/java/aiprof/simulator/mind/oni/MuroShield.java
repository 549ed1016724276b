package aiprof.simulator.mind.oni;

import aiprof.model.profile.game.CombatBehavior;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.AnimationClip;
import aiprof.simulator.world.AnimationPlayback;
import aiprof.simulator.world.SimMath;
import java.util.List;

/** Mutant Muro's shield, which some of his own moves switch off for a time. */
final class MuroShield {
    /** The frames over which the shield fades, stays off and comes back. */
    enum Outage {
        MOVE(30, 360, 240),
        LIGHTNING(90, 600, 240);

        private final int fade;
        private final int off;
        private final int restore;

        Outage(int fade, int off, int restore) {
            this.fade = fade;
            this.off = off;
            this.restore = restore;
        }
    }

    /** How long it must have been full, also from the start of a fight, before a move may drop it. */
    private static final int FULL_FRAMES_NEEDED = 360;

    private final OniMind mind;
    private final boolean exists;
    private Outage outage = Outage.MOVE;
    private int droppedFrame;
    private int clipSeen;
    private boolean strong;

    MuroShield(OniMind mind) {
        this.mind = mind;
        List<CombatBehavior> behaviors = mind.spec.combat().behaviors();
        exists = mind.spec.habits().shielded()
                && (behaviors.contains(CombatBehavior.MutantMuroMelee)
                        || behaviors.contains(CombatBehavior.MuroThunderbolt));
    }

    void reset() {
        droppedFrame = SimMath.LONG_AGO;
        clipSeen = 0;
        strong = exists;
        update();
    }

    /** Whether the fighter has such a shield at all. */
    boolean exists() {
        return exists;
    }

    /** Whether it is above half its strength. */
    boolean isStrong() {
        return strong;
    }

    /** Starts it fading from whatever strength it has. */
    void drop(Outage kind) {
        double lost = 1 - strength();
        outage = kind;
        droppedFrame = mind.now() - (int) (lost * kind.fade);
    }

    void update() {
        if (!exists) {
            return;
        }
        AnimationPlayback playback = mind.body.playback();
        AnimationClip clip = playback.clip();
        if (clip != null && playback.serial() != clipSeen && clip.dropsShield()) {
            clipSeen = playback.serial();
            drop(Outage.MOVE);
        }
        double strength = strength();
        if (strong != (strength > 0.5)) {
            strong = !strong;
            mind.did(strong ? AiEventType.SHIELD_RESTORED : AiEventType.SHIELD_DROPPED);
        }
        int fullFrame = Math.max(0, droppedFrame + outage.fade + outage.off + outage.restore);
        boolean recharging = mind.now() - fullFrame < FULL_FRAMES_NEEDED;
        mind.body.healthAndShields().setSuperShield(strong, recharging);
    }

    private double strength() {
        double since = mind.now() - droppedFrame;
        return since < outage.fade
                ? 1 - since / outage.fade
                : SimMath.saturate((since - outage.fade - outage.off) / outage.restore);
    }
}

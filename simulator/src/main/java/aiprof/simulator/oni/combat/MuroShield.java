package aiprof.simulator.oni.combat;

import aiprof.model.game.CombatBehavior;
import aiprof.simulator.core.Clip;
import aiprof.simulator.core.Numbers;
import aiprof.simulator.core.Playback;
import aiprof.simulator.events.Deed;
import aiprof.simulator.oni.agent.Agent;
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

    private final Agent agent;
    private final boolean glows;
    private Outage outage = Outage.MOVE;
    private int droppedFrame;
    private int clipSeen;
    private boolean strong;

    MuroShield(Agent agent) {
        this.agent = agent;
        List<CombatBehavior> behaviors = agent.spec.combat().behaviors();
        glows = agent.spec.habits().glows()
                && (behaviors.contains(CombatBehavior.MutantMuroMelee)
                        || behaviors.contains(CombatBehavior.MuroThunderbolt));
    }

    void reset() {
        droppedFrame = Numbers.LONG_AGO;
        clipSeen = 0;
        strong = glows;
        update();
    }

    /** Whether the fighter has such a shield at all. */
    boolean glows() {
        return glows;
    }

    /** Whether it is above half its strength. */
    boolean isStrong() {
        return strong;
    }

    /** Starts it fading from whatever strength it has. */
    void drop(Outage kind) {
        double lost = 1 - strength();
        outage = kind;
        droppedFrame = agent.now() - (int) (lost * kind.fade);
    }

    void update() {
        if (!glows) {
            return;
        }
        Playback playback = agent.body.playback();
        Clip clip = playback.clip();
        if (clip != null && playback.serial() != clipSeen && clip.dropsShield()) {
            clipSeen = playback.serial();
            drop(Outage.MOVE);
        }
        double strength = strength();
        if (strong != (strength > 0.5)) {
            strong = !strong;
            agent.did(strong ? Deed.SHIELD_RESTORED : Deed.SHIELD_DROPPED);
        }
        boolean recharging = strength < 1 && agent.now() - droppedFrame > outage.fade;
        agent.body.vitals().setSuperShield(strong && agent.spec.habits().shielded(), recharging);
    }

    private double strength() {
        double since = agent.now() - droppedFrame;
        return since < outage.fade
                ? 1 - since / outage.fade
                : Numbers.saturate((since - outage.fade - outage.off) / outage.restore);
    }
}

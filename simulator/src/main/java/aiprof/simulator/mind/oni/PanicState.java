package aiprof.simulator.mind.oni;

import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.senses.StimulusType;

/** A non-combatant's panic. */
final class PanicState {
    private final OniMind mind;
    private final CompiledCombatProfile.PanicTimes times;
    private int until;

    PanicState(OniMind mind) {
        this.mind = mind;
        times = mind.spec.combat().panic();
    }

    void reset() {
        until = 0;
    }

    /** Returns whether the AI is in a panic, after this stimulus or an earlier one. */
    boolean suffer(StimulusType stimulus) {
        int frames =
                switch (stimulus) {
                    case MELEE_SOUND -> times.heardMelee();
                    case GUNFIRE -> times.heardGunfire();
                    case CENTRAL_SIGHT -> times.sawEnemy();
                    case HURT -> times.hurt();
                    default -> 0;
                };
        int now = mind.now();
        if (frames > 0) {
            if (now >= until) {
                mind.did(AiEventType.PANICKED);
            }
            until = Math.max(
                    until,
                    now + frames + (int) (frames * mind.body.randomStreams().fraction(RandomPurpose.PANIC) / 2));
        }
        return now < until;
    }

    /** Cowers for one frame; false once the panic is over. */
    boolean think() {
        mind.body.locomotion().crouch();
        return mind.now() < until;
    }
}

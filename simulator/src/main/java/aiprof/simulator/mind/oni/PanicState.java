package aiprof.simulator.mind.oni;

import aiprof.simulator.world.AiEvent;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.senses.Stimulus;

/** A non-combatant's panic. */
final class PanicState {
    private final OniMindContext oniMindContext;
    private final CompiledCombatProfile.PanicTimes times;
    private int until;

    public PanicState(OniMindContext oniMindContext) {
        this.oniMindContext = oniMindContext;
        times = oniMindContext.spec.combat().panic();
    }

    public void reset() {
        until = 0;
    }

    /** Returns whether the AI is in a panic, after this stimulus or an earlier one. */
    public boolean suffer(Stimulus stimulus) {
        int frames =
                switch (stimulus) {
                    case MELEE_SOUND -> times.heardMelee();
                    case GUNFIRE -> times.heardGunfire();
                    case CENTRAL_SIGHT -> times.sawEnemy();
                    case HURT -> times.hurt();
                    default -> 0;
                };
        int now = oniMindContext.now();
        if (frames > 0) {
            if (now >= until) {
                oniMindContext.did(AiEvent.PANICKED);
            }
            until = Math.max(
                    until,
                    now
                            + frames
                            + (int) (frames
                                    * oniMindContext.body.randomStreams().fraction(RandomPurpose.PANIC)
                                    / 2));
        }
        return now < until;
    }

    /** Cowers for one frame; false once the panic is over. */
    public boolean think() {
        oniMindContext.body.locomotion().crouch();
        return oniMindContext.now() < until;
    }
}

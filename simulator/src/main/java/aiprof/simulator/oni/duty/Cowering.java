package aiprof.simulator.oni.duty;

import aiprof.simulator.core.Purpose;
import aiprof.simulator.events.Deed;
import aiprof.simulator.oni.agent.Agent;
import aiprof.simulator.oni.spec.CombatSpec;
import aiprof.simulator.senses.Stimulus;

/** A non-combatant's panic. */
public final class Cowering {
    private final Agent agent;
    private final CombatSpec.PanicTimes times;
    private int until;

    public Cowering(Agent agent) {
        this.agent = agent;
        times = agent.spec.combat().panic();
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
        int now = agent.now();
        if (frames > 0) {
            if (now >= until) {
                agent.did(Deed.PANICKED);
            }
            until = Math.max(
                    until, now + frames + (int) (frames * agent.body.dice().fraction(Purpose.PANIC) / 2));
        }
        return now < until;
    }

    /** Cowers for one frame; false once the panic is over. */
    public boolean think() {
        agent.body.legs().crouch();
        return agent.now() < until;
    }
}

package aiprof.simulator.oni.duty;

import aiprof.simulator.core.Body;
import aiprof.simulator.core.Purpose;
import aiprof.simulator.events.Deed;
import aiprof.simulator.gun.Marksman;
import aiprof.simulator.gun.WeaponSpec;
import aiprof.simulator.oni.agent.Agent;
import aiprof.simulator.oni.spec.Habits;
import aiprof.simulator.senses.Sounds;

/** The AI's state after its target dies: it confirms the kill, walks over, and stands by the body. */
public final class AfterKill {
    private static final double BODY_DISTANCE = 12;

    private final Agent agent;
    private final Marksman marksman;
    private final Habits habits;
    private int shootUntil;
    private int arrivedFrame;
    private boolean arrived;
    private boolean mayGloat;

    public AfterKill(Agent agent, Marksman marksman) {
        this.agent = agent;
        this.marksman = marksman;
        habits = agent.spec.habits();
    }

    public void start(Body fallen, boolean inMelee) {
        boolean shoots = !inMelee && agent.gun.ammunition().rounds() > 0 && habits.makeSureFrames() > 0;
        shootUntil = agent.now() + (shoots ? habits.makeSureFrames() : 0);
        arrived = false;
        mayGloat = inMelee;
        if (shoots) {
            agent.did(Deed.MADE_SURE, fallen);
        }
    }

    /** Plays one frame; false once the AI is done. */
    public boolean think(Body fallen) {
        WeaponSpec weapon = agent.gun.weapon();
        if (agent.now() < shootUntil && weapon != null) {
            marksman.watch(fallen, weapon, weapon.primary());
            marksman.aim(true);
            return true;
        }
        if (!arrived) {
            if (agent.body.distanceTo(fallen) > BODY_DISTANCE) {
                return agent.goTo(fallen.x(), fallen.z(), false);
            }
            arrived = true;
            arrivedFrame = agent.now();
            agent.did(Deed.INSPECTED_BODY, fallen);
        }
        int waited = agent.now() - arrivedFrame;
        if (mayGloat && waited >= habits.inspectFrames() / 2) {
            mayGloat = false;
            gloat(fallen);
        }
        return waited < habits.inspectFrames();
    }

    private void gloat(Body fallen) {
        if (agent.body.dice().roll(Purpose.GLOAT, habits.tauntChance())) {
            agent.did(Deed.TAUNTED, fallen);
            Sounds.taunt(agent.body);
        }
        if (agent.body.dice().roll(Purpose.GLOAT, habits.checkBodyChance())) {
            agent.did(Deed.CHECKED_BODY, fallen);
        }
    }
}

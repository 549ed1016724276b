package aiprof.simulator.mind.oni;

import aiprof.simulator.world.AiEvent;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.gun.WeaponSpec;
import aiprof.simulator.world.senses.SoundPropagation;

/** The AI's state after its target dies: it confirms the kill, walks over, and stands by the body. */
final class AfterKillState {
    private static final double BODY_DISTANCE = 12;

    private final OniMindContext oniMindContext;
    private final AiShooter aiShooter;
    private final ClassBehaviorSpec classBehaviorSpec;
    private int shootUntil;
    private int arrivedFrame;
    private boolean arrived;
    private boolean mayGloat;

    public AfterKillState(OniMindContext oniMindContext, AiShooter aiShooter) {
        this.oniMindContext = oniMindContext;
        this.aiShooter = aiShooter;
        classBehaviorSpec = oniMindContext.spec.habits();
    }

    public void start(Body fallen, boolean inMelee) {
        boolean shoots =
                !inMelee && oniMindContext.gun.ammunition().rounds() > 0 && classBehaviorSpec.makeSureFrames() > 0;
        shootUntil = oniMindContext.now() + (shoots ? classBehaviorSpec.makeSureFrames() : 0);
        arrived = false;
        mayGloat = inMelee;
        if (shoots) {
            oniMindContext.did(AiEvent.MADE_SURE, fallen);
        }
    }

    /** Plays one frame; false once the AI is done. */
    public boolean think(Body fallen) {
        WeaponSpec weapon = oniMindContext.gun.weapon();
        if (oniMindContext.now() < shootUntil && weapon != null) {
            aiShooter.watch(fallen, weapon, weapon.primary());
            aiShooter.aim(true);
            return true;
        }
        if (!arrived) {
            if (oniMindContext.body.distanceTo(fallen) > BODY_DISTANCE) {
                return oniMindContext.goTo(fallen.x(), fallen.z(), false);
            }
            arrived = true;
            arrivedFrame = oniMindContext.now();
            oniMindContext.did(AiEvent.INSPECTED_BODY, fallen);
        }
        int waited = oniMindContext.now() - arrivedFrame;
        if (mayGloat && waited >= classBehaviorSpec.inspectFrames() / 2) {
            mayGloat = false;
            gloat(fallen);
        }
        return waited < classBehaviorSpec.inspectFrames();
    }

    private void gloat(Body fallen) {
        if (oniMindContext.body.randomStreams().roll(RandomPurpose.GLOAT, classBehaviorSpec.tauntChance())) {
            oniMindContext.did(AiEvent.TAUNTED, fallen);
            SoundPropagation.taunt(oniMindContext.body);
        }
        if (oniMindContext.body.randomStreams().roll(RandomPurpose.GLOAT, classBehaviorSpec.checkBodyChance())) {
            oniMindContext.did(AiEvent.CHECKED_BODY, fallen);
        }
    }
}

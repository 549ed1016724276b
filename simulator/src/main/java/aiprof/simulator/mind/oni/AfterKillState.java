package aiprof.simulator.mind.oni;

import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.gun.WeaponSpec;
import aiprof.simulator.world.senses.SoundPropagation;

/** The AI's state after its target dies: it confirms the kill, walks over, and stands by the body. */
final class AfterKillState {
    private static final double BODY_DISTANCE = 12;

    private final OniMind mind;
    private final AiShooter shooter;
    private final CharacterClassBehaviorSpec classBehaviorSpec;
    private int shootUntil;
    private int arrivedFrame;
    private boolean arrived;
    private boolean mayGloat;

    AfterKillState(OniMind mind, AiShooter shooter) {
        this.mind = mind;
        this.shooter = shooter;
        classBehaviorSpec = mind.spec.habits();
    }

    void start(Body fallen, boolean inMelee) {
        boolean shoots = !inMelee && mind.gun.ammunition().rounds() > 0 && classBehaviorSpec.makeSureFrames() > 0;
        shootUntil = mind.now() + (shoots ? classBehaviorSpec.makeSureFrames() : 0);
        arrived = false;
        mayGloat = inMelee;
        if (shoots) {
            mind.did(AiEventType.MADE_SURE, fallen);
        }
    }

    /** Plays one frame; false once the AI is done. */
    boolean think(Body fallen) {
        WeaponSpec weapon = mind.gun.weapon();
        if (mind.now() < shootUntil && weapon != null) {
            shooter.watch(fallen, weapon, weapon.primary());
            shooter.aim(true);
            return true;
        }
        if (!arrived) {
            if (mind.body.distanceTo(fallen) > BODY_DISTANCE) {
                return mind.goTo(fallen.x(), fallen.z(), false);
            }
            arrived = true;
            arrivedFrame = mind.now();
            mind.did(AiEventType.INSPECTED_BODY, fallen);
        }
        int waited = mind.now() - arrivedFrame;
        if (mayGloat && waited >= classBehaviorSpec.inspectFrames() / 2) {
            mayGloat = false;
            gloat(fallen);
        }
        return waited < classBehaviorSpec.inspectFrames();
    }

    private void gloat(Body fallen) {
        if (mind.body.randomStreams().roll(RandomPurpose.GLOAT, classBehaviorSpec.tauntChance())) {
            mind.did(AiEventType.TAUNTED, fallen);
            SoundPropagation.taunt(mind.body);
        }
        if (mind.body.randomStreams().roll(RandomPurpose.GLOAT, classBehaviorSpec.checkBodyChance())) {
            mind.did(AiEventType.CHECKED_BODY, fallen);
        }
    }
}

package aiprof.simulator.world.senses;

import aiprof.simulator.world.AnimationClip;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FrameMechanic;
import aiprof.simulator.world.WakeUp;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.terrain.Terrain;
import java.util.Arrays;

/** Delivers sounds to the minds in earshot, and emits body sounds: blows, taunts, rolls and slides. */
public final class SoundPropagation implements FrameMechanic {
    private static final double TAUNT_RADIUS = 150;
    private static final double ROLL_RADIUS = 60;
    private static final double EAR_HEIGHT = 15;

    private final Fight fight;
    private int[] heardClips = {};

    private SoundPropagation(Fight fight) {
        this.fight = fight;
    }

    public static SoundPropagation of(Fight fight) {
        return fight.mechanic(SoundPropagation.class, SoundPropagation::new);
    }

    /** Emits a sound at one body's position. It reveals the source, which may be a different body. */
    public static void emit(Stimulus sound, double radius, Body place, Body source) {
        Fight fight = place.fight();
        for (int seat = 0; seat < fight.size(); seat++) {
            Body hearer = fight.seated(seat);
            if (hearer != source
                    && hearer.isAlive()
                    && hearer.mind() instanceof PerceivingMind ears
                    && carries(place, hearer, radius * ears.earshot())) {
                ears.hear(sound, source, place.x(), place.z());
            }
        }
    }

    public static void taunt(Body body) {
        emit(Stimulus.INTERESTING_SOUND, TAUNT_RADIUS, body, body);
    }

    /** Whether a sound gets from one body to the other: straight, or else round the walls. */
    public static boolean carries(Body from, Body to, double reach) {
        Terrain terrain = from.fight().terrain();
        return from.distanceTo(to) < reach
                && (terrain.canSee(from.x(), EAR_HEIGHT, from.z(), to.x(), EAR_HEIGHT, to.z())
                        || terrain.pathLength(from.x(), from.z(), to.x(), to.z()) < reach);
    }

    /** To be called when a mind starts to {@link PerceivingMind#isListening listen} again. */
    public void resume() {
        fight.wakeUpOf(this).wake();
    }

    @Override
    public void reset() {
        if (heardClips.length != fight.size()) {
            heardClips = new int[fight.size()];
        }
        Arrays.fill(heardClips, 0);
    }

    @Override
    public void afterMoving(WakeUp wakeUp) {
        if (!isAnyoneListening()) {
            wakeUp.sleep();

            return;
        }
        for (int seat = 0; seat < heardClips.length; seat++) {
            Body body = fight.seated(seat);
            if (body.playback().serial() != heardClips[seat]) {
                heardClips[seat] = body.playback().serial();
                announceClip(body);
            }
        }
    }

    private boolean isAnyoneListening() {
        for (int seat = 0; seat < heardClips.length; seat++) {
            if (fight.seated(seat).mind() instanceof PerceivingMind mind && mind.isListening()) {
                return true;
            }
        }
        return false;
    }

    private void announceClip(Body body) {
        AnimationClip clip = body.playback().clip();
        Body attacker = body.healthAndShields().lastAttacker();
        if (attacker != null && body.healthAndShields().lastMeleeHitFrame() >= fight.frame() - 1) {
            // Only a third fighter can learn anything from the sound.
            if (fight.size() > 2) {
                double radius = fight.assumptions().use(Assumption.MELEE_SOUND_RADIUS);
                emit(Stimulus.MELEE_SOUND, radius, body, attacker);
                emit(Stimulus.MELEE_SOUND, radius, body, body);
            }
        } else if (body.activity() == BodyActivity.EVADING && clip != null && clip.ducks()) {
            emit(Stimulus.UNIMPORTANT_SOUND, ROLL_RADIUS, body, body);
        }
    }
}

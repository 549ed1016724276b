package aiprof.simulator.world.senses;

import aiprof.simulator.world.AnimationClip;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.terrain.Terrain;

/** Delivers sounds to the minds in earshot, and emits body sounds: blows, taunts, rolls and slides. */
public final class SoundPropagation {
    private static final double TAUNT_RADIUS = 150;
    private static final double THROW_RADIUS = 150;
    private static final int MEDIUM_BLOW = 10;
    private static final int HEAVY_BLOW = 15;
    private static final double ROLL_RADIUS = 60;
    private static final double EAR_HEIGHT = 15;

    private SoundPropagation() {}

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

    /** The sound of an evade or a dive, if it is a roll or a slide. */
    public static void evade(Body body, AnimationClip clip) {
        if (clip.ducks()) {
            emit(Stimulus.UNIMPORTANT_SOUND, ROLL_RADIUS, body, body);
        }
    }

    /** The sound of a blow, landed or blocked, by its base damage. */
    public static void blow(Body victim, Body attacker, int damage) {
        if (hasBystanders(victim)) {
            double weight = damage >= HEAVY_BLOW ? 2 : damage >= MEDIUM_BLOW ? 1.5 : 1;
            scuffle(victim, attacker, weight * victim.fight().assumptions().use(Assumption.MELEE_SOUND_RADIUS));
        }
    }

    public static void thrown(Body victim, Body thrower) {
        if (hasBystanders(victim)) {
            scuffle(victim, thrower, THROW_RADIUS);
        }
    }

    /** Whether a sound gets from one body to the other: straight, or else round the walls. */
    public static boolean carries(Body from, Body to, double reach) {
        Terrain terrain = from.fight().terrain();
        return from.distanceTo(to) < reach
                && (terrain.canSee(from.x(), EAR_HEIGHT, from.z(), to.x(), EAR_HEIGHT, to.z())
                        || terrain.pathLength(from.x(), from.z(), to.x(), to.z()) < reach);
    }

    /** Only a third fighter can learn anything from the sound of a fight. */
    private static boolean hasBystanders(Body victim) {
        return victim.fight().size() > 2;
    }

    private static void scuffle(Body victim, Body attacker, double radius) {
        emit(Stimulus.MELEE_SOUND, radius, victim, attacker);
        emit(Stimulus.MELEE_SOUND, radius, victim, victim);
    }
}

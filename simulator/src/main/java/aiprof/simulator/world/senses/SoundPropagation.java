package aiprof.simulator.world.senses;

import aiprof.simulator.world.AnimationClip;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.terrain.Terrain;
import org.jspecify.annotations.Nullable;

/** Delivers sounds to the minds in earshot, and emits body sounds: blows, taunts, rolls and slides. */
public final class SoundPropagation {
    private static final double TAUNT_RADIUS = 150;
    private static final double THROW_RADIUS = 150;
    private static final int MEDIUM_BLOW = 10;
    private static final int HEAVY_BLOW = 15;
    private static final double ROLL_RADIUS = 60;
    private static final double EAR_HEIGHT = 15;

    private SoundPropagation() {}

    /** Emits a sound that a body makes by itself, such as a taunt. */
    public static void emit(StimulusType sound, double radius, Body maker) {
        Fight fight = maker.fight();
        for (int seat = 0; seat < fight.size(); seat++) {
            PerceivingMind ears = earsWithin(radius, maker, fight.seated(seat));
            if (ears != null && fight.seated(seat) != maker) {
                ears.hear(sound, maker, maker.x(), maker.z());
            }
        }
    }

    /**
     * Emits the sound of a shot or a blow, which names two characters.
     *
     * @param place the body that it sounds at
     * @param other the target or victim
     */
    public static void emitClash(StimulusType sound, double radius, Body place, Body maker, @Nullable Body other) {
        Fight fight = place.fight();
        for (int seat = 0; seat < fight.size(); seat++) {
            PerceivingMind ears = fight.seated(seat) == maker ? null : earsWithin(radius, place, fight.seated(seat));
            if (ears != null) {
                ears.hearClash(sound, maker, other, place.x(), place.z());
            }
        }
    }

    private static @Nullable PerceivingMind earsWithin(double radius, Body place, Body hearer) {
        return hearer.isAlive()
                        && hearer.mind() instanceof PerceivingMind ears
                        && carries(place, hearer, radius * ears.earshot())
                ? ears
                : null;
    }

    /** Lets a fighter hear a hostile projectile pass. It points to where that was created. */
    public static void whistle(Body hearer, Body shooter, double x, double z) {
        if (hearer.mind() instanceof PerceivingMind ears) {
            ears.hear(StimulusType.GUNFIRE, shooter, x, z);
        }
    }

    public static void taunt(Body body) {
        emit(StimulusType.INTERESTING_SOUND, TAUNT_RADIUS, body);
    }

    /** The sound of an evade or a dive, if it is a roll or a slide. */
    public static void evade(Body body, AnimationClip clip) {
        if (clip.ducks()) {
            emit(StimulusType.UNIMPORTANT_SOUND, ROLL_RADIUS, body);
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
        emitClash(StimulusType.MELEE_SOUND, radius, victim, attacker, victim);
    }
}

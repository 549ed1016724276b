package aiprof.simulator.world.senses;

import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.DamageSource;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.senses.EnemyContact.Strength;
import aiprof.simulator.world.terrain.Vec2;
import aiprof.simulator.world.terrain.Vec3;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Converts sights, sounds and hits into an AI's contacts and alert level, and decays the contacts. */
public final class ContactTracker {
    private static final int IDLE_LOOK_FRAMES = 59;
    private static final int WATCHFUL_LOOK_FRAMES = 15;
    private static final int STARTLED_LOOK_FRAMES = 4;
    private static final int STARTLED_FRAMES = 180;
    private static final int AGEING_FRAMES = 60;
    private static final double UNMISTAKABLE_DISTANCE = 40;
    private static final int REPEATS_TO_INTEREST = 6;
    private static final int REPEAT_FRAMES = 240;
    private static final Strength[] STRENGTHS = Strength.values();

    /** How closely the AI is keeping watch. */
    public enum Vigilance {
        ORDINARY,
        /** Pursuing or glancing. */
        WATCHFUL,
        IN_COMBAT
    }

    private final Body body;
    private final Fight fight;
    private final AiPerceptionSpec spec;
    private final PerceivingMind owner;
    private final BodyAimPoints points;
    private final Alertness alertness;
    private final StrongestStimulus strongestStimulus = new StrongestStimulus();
    private final Vec3 look = new Vec3();
    private final Vec3 toTarget = new Vec3();
    private final Vec3 up = new Vec3();
    private EnemyContact[] contacts = {};
    private int lookedFrame;
    private int agedFrame;
    private int startledFrame;
    private int faintSounds;
    private int faintSoundFrame;

    public ContactTracker(Body body, AiPerceptionSpec spec, PerceivingMind owner) {
        this.body = body;
        this.spec = spec;
        this.owner = owner;
        fight = body.fight();
        points = new BodyAimPoints(body.fight().assumptions());
        alertness = new Alertness(body, spec);
    }

    /** Resets for a new duel, with every enemy that matches the predicate already known. */
    public void reset(Predicate<Body> known) {
        if (contacts.length == 0) {
            contacts = IntStream.range(0, body.fight().size())
                    .mapToObj(body.fight()::body)
                    .filter(other -> other.side() != body.side())
                    .map(EnemyContact::new)
                    .toArray(EnemyContact[]::new);
        }
        boolean aware = false;
        for (EnemyContact contact : contacts) {
            contact.wasDefinite = known.test(contact.body());
            contact.strength = contact.wasDefinite ? Strength.DEFINITE : Strength.FORGOTTEN;
            contact.firstSighting = false;
            contact.provokedUntil = 0;
            contact.noticedFrame = 0;
            contact.locate(contact.body().x(), contact.body().z());
            contact.refresh();
            aware |= contact.wasDefinite;
        }
        alertness.reset(aware);
        strongestStimulus.clear();
        lookedFrame = -body.randomStreams().between(RandomPurpose.PHASE, 1, IDLE_LOOK_FRAMES + 1);
        agedFrame = lookedFrame;
        startledFrame = SimMath.LONG_AGO;
        faintSoundFrame = SimMath.LONG_AGO;
    }

    public Alertness alertness() {
        return alertness;
    }

    public StrongestStimulus strongestStimulus() {
        return strongestStimulus;
    }

    /** Ends the AI's frame. What it sees takes effect on the next. */
    public void update(Vigilance vigilance) {
        int now = fight.frame();
        if (now - lookedFrame >= lookInterval(vigilance, now)) {
            lookedFrame = now;
            lookAround();
        }
        if (now - agedFrame >= AGEING_FRAMES) {
            agedFrame = now;
            age(now);
        }
    }

    /** The next frame on which an AI in combat has something to react to, or to update. */
    public int nextUpdateInCombat() {
        return strongestStimulus.stimulus() != null
                ? fight.frame()
                : Math.min(lookedFrame + IDLE_LOOK_FRAMES, agedFrame + AGEING_FRAMES);
    }

    /** The nearest living enemy that is a definite contact. */
    public @Nullable EnemyContact nearestDefinite() {
        return nearest(false);
    }

    /** The same, but an enemy who has just shot it counts too. */
    public @Nullable EnemyContact nearestToFight() {
        return nearest(true);
    }

    private @Nullable EnemyContact nearest(boolean orProvoked) {
        EnemyContact nearest = null;
        for (EnemyContact contact : contacts) {
            if ((orProvoked ? contact.isFought() : contact.isDefinite())
                    && contact.body().isAlive()
                    && (nearest == null || body.distanceTo(contact.body()) < body.distanceTo(nearest.body()))) {
                nearest = contact;
            }
        }
        return nearest;
    }

    /** Null for anyone who is no enemy. */
    public @Nullable EnemyContact contactWith(Body other) {
        for (EnemyContact contact : contacts) {
            if (contact.body() == other) {
                return contact;
            }
        }
        return null;
    }

    private void forget(EnemyContact contact) {
        if (contact.strength != Strength.FORGOTTEN) {
            contact.strength = Strength.FORGOTTEN;
            report(AiEventType.FORGOT, contact.body());
        }
    }

    /** Handles a sound or an alarm that points to the given position. */
    public void hear(StimulusType sound, Body source, double x, double z) {
        StimulusType stimulus = sound == StimulusType.UNIMPORTANT_SOUND ? countFaintSound(source) : sound;
        boolean violent = stimulus == StimulusType.GUNFIRE || stimulus == StimulusType.MELEE_SOUND;
        if (source.side() == body.side() && !violent) {
            return;
        }
        boolean near = violent && Vec2.length(x - body.x(), z - body.z()) <= UNMISTAKABLE_DISTANCE;
        notice(stimulus, contactWith(source), near ? Strength.DEFINITE : Strength.STRONG, x, z);
    }

    /** Handles the sound of a shot or a blow. Of the two characters that it names, an AI takes note only of the player. */
    public void hearClash(StimulusType sound, Body maker, @Nullable Body other) {
        if (maker.mind().isPlayer()) {
            hear(sound, maker, maker.x(), maker.z());
        }
        if (other != null && other != maker && other.mind().isPlayer()) {
            notice(sound, contactWith(other), Strength.STRONG, other.x(), other.z());
        }
    }

    /** A blow is a definite contact. A shot is only a strong one, although the AI fights back at once. */
    public void feel(Body attacker, DamageSource source) {
        EnemyContact contact = contactWith(attacker);
        if (contact == null) {
            return;
        }
        if (!source.isMelee() && !contact.isDefinite()) {
            contact.provokedUntil = fight.frame() + fight.assumptions().useWhole(Assumption.PROVOKED_FRAMES);
        }
        notice(
                StimulusType.HURT,
                contact,
                source.isMelee() ? Strength.DEFINITE : Strength.STRONG,
                attacker.x(),
                attacker.z());
    }

    private int lookInterval(Vigilance vigilance, int now) {
        if (vigilance == Vigilance.IN_COMBAT) {
            return IDLE_LOOK_FRAMES;
        }
        if (now - startledFrame < STARTLED_FRAMES) {
            return STARTLED_LOOK_FRAMES;
        }
        return vigilance == Vigilance.WATCHFUL ? WATCHFUL_LOOK_FRAMES : IDLE_LOOK_FRAMES;
    }

    private StimulusType countFaintSound(Body source) {
        if (source.side() == body.side()) {
            return StimulusType.UNIMPORTANT_SOUND;
        }
        int now = body.fight().frame();
        faintSounds = now - faintSoundFrame <= REPEAT_FRAMES ? faintSounds + 1 : 1;
        faintSoundFrame = now;
        return faintSounds >= REPEATS_TO_INTEREST ? StimulusType.INTERESTING_SOUND : StimulusType.UNIMPORTANT_SOUND;
    }

    private void lookAround() {
        owner.lookDirection(look);
        up.setCross(look, toTarget.setLeftOf(look));
        for (EnemyContact contact : contacts) {
            Body other = contact.body();
            SightLevel sight = sightOf(contact);
            if (sight == SightLevel.CENTRAL) {
                notice(StimulusType.CENTRAL_SIGHT, contact, Strength.DEFINITE, other.x(), other.z());
            } else if (sight == SightLevel.PERIPHERAL) {
                notice(StimulusType.PERIPHERAL_SIGHT, contact, Strength.WEAK, other.x(), other.z());
            }
        }
    }

    private SightLevel sightOf(EnemyContact contact) {
        Body other = contact.body();
        if (!other.isAlive() || other.isHidden()) {
            return SightLevel.UNSEEN;
        }
        toTarget.set(other.x() - body.x(), points.pelvisY(other) - points.eyeY(body), other.z() - body.z());
        double distance = toTarget.length();
        SightLevel sight = spec.vision()
                .sight(distance, toTarget.dot(look) / distance, toTarget.dot(up) / distance, contact.isDefinite());
        return sight != SightLevel.UNSEEN && points.hasClearView(body, other) ? sight : SightLevel.UNSEEN;
    }

    private void notice(StimulusType stimulus, @Nullable EnemyContact contact, Strength strength, double x, double z) {
        if (contact != null && !contact.body().isAlive()) {
            return;
        }
        boolean familiar = contact != null && contact.wasDefinite;
        if (contact != null) {
            contact.locate(x, z);
            contact.noticedFrame = fight.frame();
            strengthen(contact, strength, stimulus);
        }
        boolean startled = alertness.raise(stimulus.alert()) && !familiar && spec.startles();
        if (startled) {
            startledFrame = body.fight().frame();
        }

        body.wakeUp().wake();
        strongestStimulus.add(stimulus, contact, x, z, startled);
    }

    private void strengthen(EnemyContact contact, Strength strength, StimulusType cause) {
        int gain = strength.compareTo(contact.strength);
        if (gain >= 0) {
            contact.refresh();
        }
        if (gain > 0) {
            contact.strength = strength;
            contact.firstSighting = cause == StimulusType.CENTRAL_SIGHT && !contact.wasDefinite;
            contact.wasDefinite |= strength == Strength.DEFINITE;
            switch (cause) {
                case CENTRAL_SIGHT -> report(AiEventType.SAW, contact.body());
                case PERIPHERAL_SIGHT -> report(AiEventType.GLIMPSED, contact.body());
                case HURT, ALARM -> {
                    // Hits and alarms are reported as separate events.
                }
                default -> report(AiEventType.HEARD, contact.body());
            }
        }
    }

    private void age(int now) {
        for (EnemyContact contact : contacts) {
            int strength = contact.strength.ordinal();
            if (strength > 0
                    && !spec.omniscient()
                    && now - contact.refreshedFrame > spec.memory().get(strength)) {
                contact.refresh();
                if (contact.strength == Strength.WEAK) {
                    forget(contact);
                } else {
                    contact.strength = STRENGTHS[strength - 1];
                }
            }
        }
    }

    private void report(AiEventType event, Body other) {
        body.fight().listener().did(body.fight().frame(), body.index(), event, other.index());
    }
}

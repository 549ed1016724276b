package aiprof.simulator.world.particle;

import aiprof.model.mechanics.particle.DamageAction;
import aiprof.model.mechanics.particle.ParticleSpec;
import aiprof.model.mechanics.particle.RunawayParticleEmitter;
import aiprof.model.profile.game.ParticleEventType;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.senses.BodyAimPoints;
import aiprof.simulator.world.terrain.Vec2;
import aiprof.simulator.world.terrain.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The particles of a fight. Each plays a frame in pieces, which end at its emissions and collisions. */
public final class ParticleSimulation {
    public static final double FRAME_SECONDS = 1.0 / SimMath.FRAMES_PER_SECOND;

    /** Times come from 32-bit floats, so those that differ by less than this are equal. */
    static final double INSTANT = 1e-6;

    private static final int MOST_COLLISIONS = 8;
    private static final int SPENT_TEST_MASK = 3;
    private static final double SPENT_DISTANCE = 30;
    private static final double UNCATCHABLE_SPEED = 200;

    /** A particle with an endless life is forgotten this far from where it was created. */
    private static final double WORLD_RADIUS = 5000;

    private final Fight fight;
    private final ParticleDamageApplier damage;
    private final ParticleCollisionDetector collisions;
    private final ParticleEmitterRunner emission;
    private final ParticleEventRunner events;
    private final List<Particle> pool = new ArrayList<>();
    private @Nullable Particle passingMuzzle;
    private int count;
    private int serials;

    public ParticleSimulation(Fight fight, BodyAimPoints bodyAimPoints, Function<Body, WeaponResistance> resistances) {
        this.fight = fight;
        var attractors = new AttractorSearch(fight, bodyAimPoints);
        damage = new ParticleDamageApplier(fight, bodyAimPoints, resistances);
        collisions = new ParticleCollisionDetector(fight);
        emission = new ParticleEmitterRunner(this, attractors);
        events = new ParticleEventRunner(emission, attractors, damage, collisions);
    }

    /** The number of particles in the air. */
    public int size() {
        return count;
    }

    public Particle get(int index) {
        return pool.get(index);
    }

    public void reset() {
        while (count > 0) {
            retire(count - 1);
        }
        serials = 0;
        damage.reset();
    }

    /**
     * Makes a particle that its holder places, plays and sends events. It must be placed before any of those.
     *
     * @param spare an earlier one to reuse
     */
    public Particle attach(@Nullable Particle spare, ParticleSpec spec, Body owner) {
        Particle particle = spare != null ? spare : new Particle(spec, owner);
        particle.creditTo(null);
        particle.renew(spec, owner, ++serials);
        particle.attached = true;
        return particle;
    }

    /** Sends an attached particle an event, before it plays this frame. */
    public void send(Particle attached, ParticleEventType event) {
        attached.frameLeft = FRAME_SECONDS;
        events.create(attached);
        if (!attached.dead) {
            events.run(attached, event);
        }
    }

    /** Pulses a particle that lasts only for that event. */
    public void pulseOnce(ParticleSpec spec, Body owner, Vec3 from, Vec3 direction) {
        Particle muzzle = attach(passingMuzzle, spec, owner);
        passingMuzzle = muzzle;
        muzzle.position.set(from);
        muzzle.forward.set(direction);
        muzzle.up.set(0, 1, 0);
        muzzle.squareUp();
        send(muzzle, ParticleEventType.Pulse);
    }

    /** Plays one frame of an attached particle. */
    public void playAttached(Particle attached) {
        attached.frameLeft = FRAME_SECONDS;
        attached.origin.set(attached.position);
        play(attached);
    }

    /** Deals weapon damage that no particle carries, pushing the victim away from the attacker. */
    public void strike(Body attacker, Body victim, DamageAction action) {
        damage.strike(attacker, victim, action);
    }

    /** Plays one frame of the particles in the air. */
    public void advance() {
        boolean testsSpent = (fight.frame() & SPENT_TEST_MASK) == 0;
        boolean deaths = false;
        // Children are appended, so they play the rest of the frame in which they were born.
        for (int index = 0; index < count; index++) {
            Particle particle = pool.get(index);
            if (!particle.created) {
                events.create(particle);
                particle.coasts = particle.frameLeft == FRAME_SECONDS && mayCoast(particle);
            }
            if (!coast(particle)) {
                play(particle);
                particle.frameLeft = FRAME_SECONDS;
                particle.coasts = mayCoast(particle);
            }
            particle.dead |= testsSpent && isSpent(particle);
            deaths |= particle.dead;
        }
        for (int index = count - 1; deaths && index >= 0; index--) {
            if (pool.get(index).dead) {
                retire(index);
            }
        }
    }

    private boolean mayCoast(Particle particle) {
        return particle.spec.onlyFliesStraight()
                && particle.actionsOff == 0
                && !particle.insideWall
                && !particle.chopped
                && !fight.skipsNothing();
    }

    /** Plays the frame of a plain bullet in which nothing happens to it. Returns false for any other frame. */
    private boolean coast(Particle particle) {
        if (!particle.coasts
                || particle.dead
                || particle.life - FRAME_SECONDS < INSTANT
                || !collisions.isClearForAFrame(particle)) {
            return false;
        }
        particle.position.addScaled(particle.velocity, FRAME_SECONDS);
        particle.life -= FRAME_SECONDS;
        return true;
    }

    /** A new particle in the air, where its parent is. */
    Particle spawn(Particle parent, ParticleSpec spec) {
        if (count == RunawayParticleEmitter.LIMIT) {
            throw new UsageException("The particle " + EnglishWords.quote(parent.spec.name())
                    + " floods the fight: it emits " + EnglishWords.quote(spec.name()) + " while " + count
                    + " particles are in the air. Lower its emitter's rate or Copies, or shorten their Lifetime.");
        }
        if (count == pool.size()) {
            pool.add(new Particle(spec, parent.owner));
        }
        Particle child = pool.get(count++);
        child.renew(spec, parent.owner, ++serials);
        child.inaccuracy = parent.inaccuracy;
        child.frameLeft = parent.frameLeft;
        child.position.set(parent.position);
        child.forward.set(parent.forward);
        child.up.set(parent.up);
        child.velocity.set(0, 0, 0);
        ShotInFlight shot = parent.shot;
        child.creditTo(shot);
        // By name, since each firing mode has its own copy of a class, and they may share a muzzle.
        if (shot != null && shot.paceClass != null && shot.paceClass.name().equals(spec.name())) {
            shot.paceClass = null;
            child.setsPace = true;
        }
        return child;
    }

    private void retire(int index) {
        Particle particle = pool.get(index);
        particle.creditTo(null);
        particle.dead = true;
        pool.set(index, pool.set(--count, particle));
    }

    private void play(Particle particle) {
        events.create(particle);
        particle.metBy = 0;
        int met = 0;
        while (!particle.dead && met < MOST_COLLISIONS) {
            int emitter = particle.emittersOn == 0 ? ParticleEmitterRunner.NONE : emission.nextDue(particle);
            double seconds = emitter == ParticleEmitterRunner.NONE
                    ? particle.frameLeft
                    : Math.max(0, particle.emitters[emitter].wait);
            boolean collides = collisions.sweep(particle, seconds);
            pass(particle, collides ? seconds * collisions.share() : seconds);
            if (particle.dead) {
                break;
            } else if (collides) {
                met++;
                collide(particle);
            } else if (emitter != ParticleEmitterRunner.NONE) {
                emission.emitDue(particle, emitter);
            } else {
                break;
            }
        }
        if (particle.chopped) {
            events.kill(particle);
        }
        if (particle.dead && (met > 0 || particle.blastRadius > 0)) {
            fight.listener()
                    .projectileEnded(fight.frame(), particle.owner.index(), particle.position, particle.blastRadius);
        }
    }

    private void pass(Particle particle, double seconds) {
        particle.frameLeft -= seconds;
        if (particle.emittersOn > 0) {
            emission.elapse(particle, seconds);
        }
        events.update(particle, seconds);
        if (particle.setsPace && particle.shot != null && !particle.resting) {
            particle.shot.speed = particle.velocity.length();
        }
        particle.life -= seconds;
        if (particle.life < INSTANT && !particle.dead) {
            if (particle.spec.outlivesLifetime() && !particle.fading) {
                particle.life = Particle.ENDLESS;
                events.run(particle, ParticleEventType.Lifetime);
            } else {
                events.kill(particle);
            }
        }
    }

    private void collide(Particle particle) {
        collisions.begin(particle);
        ParticleEventType hit =
                collisions.struck() != null ? ParticleEventType.HitCharacter : ParticleEventType.HitWall;
        events.run(particle, particle.contactFused ? ParticleEventType.Explode : hit);
        collisions.end(particle);
    }

    /** Whether it can never matter again, although it lives on. */
    private boolean isSpent(Particle particle) {
        if (particle.life == Particle.ENDLESS
                && !(particle.position.distanceSquared(particle.origin) < WORLD_RADIUS * WORLD_RADIUS)) {
            return true;
        }
        return particle.spec.isPlainBullet() && hasPassedEveryone(particle);
    }

    /** Whether it has left every fighter well behind, too fast to be overtaken. */
    private boolean hasPassedEveryone(Particle particle) {
        double speed = Vec2.length(particle.velocity.x, particle.velocity.z);
        double margin = (SPENT_DISTANCE + particle.spec.collisionRadius()) * speed;
        for (int place = 0; place < fight.size(); place++) {
            Body body = fight.seated(place);
            double ahead = (body.x() - particle.position.x) * particle.velocity.x
                    + (body.z() - particle.position.z) * particle.velocity.z;
            if (ahead > -margin) {
                return false;
            }
        }
        return speed > UNCATCHABLE_SPEED;
    }
}

package aiprof.simulator.world.particle;

import aiprof.model.mechanics.particle.ParticleAction;
import aiprof.model.mechanics.particle.ParticleSpec;
import aiprof.model.mechanics.particle.ParticleValue;
import aiprof.model.profile.game.EmitterFlag;
import aiprof.model.profile.game.ParticleEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.terrain.Vec3;
import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** One particle, in the air or attached to a gun. The instance is reused after the particle dies. */
public final class Particle {
    static final double ENDLESS = Double.POSITIVE_INFINITY;

    /** The state of one of its emitters. */
    static final class EmitterState {
        boolean on;
        int bursts;

        /** The seconds until it is next due. */
        double wait;

        int lastChildSerial;
        int lastChildFrame;

        @Nullable
        Particle lastChild;

        @Nullable
        Particle livingLastChild() {
            return lastChild != null && lastChild.serial == lastChildSerial && !lastChild.dead ? lastChild : null;
        }
    }

    final Vec3 position = new Vec3();

    /** Where it was created. */
    final Vec3 origin = new Vec3();

    /** In units a second. */
    final Vec3 velocity = new Vec3();

    /** Its y axis. */
    final Vec3 forward = new Vec3(0, 0, 1);

    /** Its z axis. */
    final Vec3 up = new Vec3(0, 1, 0);

    ParticleSpec spec;
    Body owner;
    int serial;
    double[] variables = {};
    EmitterState[] emitters = {};
    int emittersOn;
    int actionsOff;

    /** One bit for each event that is running, so that none runs inside itself. */
    int runningEvents;

    /** The seconds that it has left to live. */
    double life;

    /** The seconds of this frame that it has yet to play. */
    double frameLeft;

    /** The seconds until {@code FindAttractor} looks again. */
    double searchWait;

    /** Scales the cone of an {@code Inaccurate} emitter. */
    double inaccuracy;

    /** The radius of its widest blast so far. */
    double blastRadius;

    @Nullable
    Body attractor;

    /** The target that a parent has passed on. */
    @Nullable
    Body inheritedTarget;

    @Nullable
    ShotInFlight shot;

    /** Whether it does nothing but fly straight until it meets something. */
    boolean coasts;

    boolean setsPace;
    boolean attached;
    boolean created;
    boolean resting;
    boolean fading;
    boolean chopped;
    boolean contactFused;
    boolean insideOwner;
    boolean insideWall;
    boolean dead;

    /** One bit for each fighter, in update order, that it has met in this frame. */
    long metBy;

    /** One bit for each fighter, in update order, that has heard it pass. */
    long heardBy;

    Particle(ParticleSpec spec, Body owner) {
        this.spec = spec;
        this.owner = owner;
    }

    /** Makes it a new particle of a class, and draws its variables and lifetime. */
    void renew(ParticleSpec newSpec, Body newOwner, int newSerial) {
        spec = newSpec;
        owner = newOwner;
        serial = newSerial;
        actionsOff = spec.actionsOff();
        runningEvents = 0;
        searchWait = 0;
        blastRadius = 0;
        attractor = null;
        inheritedTarget = null;
        coasts = false;
        setsPace = false;
        created = false;
        resting = false;
        fading = false;
        chopped = false;
        contactFused = false;
        insideOwner = true;
        insideWall = false;
        dead = false;
        heardBy = 0;
        drawVariables();
        resetEmitters();
        setLife(read(spec.lifetime()));
    }

    private void drawVariables() {
        int count = spec.variables().size();
        if (variables.length < count) {
            variables = new double[count];
        }
        for (int index = 0; index < count; index++) {
            variables[index] = draw(spec.variables().get(index), owner);
        }
    }

    private void resetEmitters() {
        int count = spec.emitters().size();
        if (emitters.length < count) {
            emitters = new EmitterState[count];
            Arrays.setAll(emitters, index -> new EmitterState());
        }
        emittersOn = 0;
        for (int index = 0; index < count; index++) {
            emitters[index].on = false;
            emitters[index].lastChild = null;
            if (spec.emitters().get(index).has(EmitterFlag.InitiallyOn)) {
                turnOn(index);
            }
        }
    }

    /** An emitter whose children do not matter stays off. */
    void turnOn(int emitter) {
        EmitterState state = emitters[emitter];
        if (!state.on && spec.emitters().get(emitter).child().matters()) {
            state.on = true;
            state.bursts = 0;
            state.wait = 0;
            emittersOn++;
        }
    }

    void turnOff(int emitter) {
        emittersOn -= emitters[emitter].on ? 1 : 0;
        emitters[emitter].on = false;
    }

    void setLife(double seconds) {
        life = seconds > 0 ? seconds : ENDLESS;
    }

    /** A variable's present value, or else a fresh draw. */
    double read(ParticleValue value) {
        return value.isVariable() ? variables[value.variable()] : draw(value, owner);
    }

    double read(ParticleAction action, int parameter) {
        return read(action.values().get(parameter));
    }

    static double draw(ParticleValue value, Body owner) {
        if (value.spread() == 0) {
            return value.mean();
        }
        UniformRandomProvider random = owner.randomStreams().stream(RandomPurpose.PARTICLE);
        double deviations = 2 * random.nextDouble() - 1;
        if (value.bellCurve()) {
            // The sum of three uniform draws approximates a normal distribution with a standard deviation of 1.
            deviations += 2 * (random.nextDouble() + random.nextDouble() - 1);
        }
        return value.mean() + value.spread() * deviations;
    }

    /** Gives a vector in its own axes in the world's. */
    Vec3 toWorld(double x, double y, double z, Vec3 result) {
        return result.setCross(forward, up).scale(x).addScaled(forward, y).addScaled(up, z);
    }

    /** Makes its z axis perpendicular to its y axis again, keeping as near to the old one as it can. */
    void squareUp() {
        if (!up.addScaled(forward, -up.dot(forward)).normalize()) {
            up.setLeftOf(forward);
        }
    }

    /** Puts an attached particle where its gun holds it. The axes are unit vectors. */
    public void place(Vec3 at, Vec3 yAxis, Vec3 zAxis, Vec3 carriedVelocity, double coneScale) {
        position.set(at);
        forward.set(yAxis);
        up.set(zAxis);
        velocity.set(carriedVelocity);
        inaccuracy = coneScale;
    }

    /** Credits what it and its children do from now on to a shot, or to none. */
    public void creditTo(@Nullable ShotInFlight newShot) {
        if (shot != null) {
            shot.particles--;
        }
        shot = newShot;
        if (newShot != null) {
            newShot.particles++;
        }
    }

    /** Whether time changes nothing for it until it gets an event. */
    public boolean isIdle() {
        return dead
                || ((created || spec.actions(ParticleEventType.Create).length == 0)
                        && emittersOn == 0
                        && life == ENDLESS
                        && !chopped
                        && !spec.hitsCharacters()
                        && spec.actions(ParticleEventType.Update).length == 0);
    }

    /** Not to be changed. */
    public Vec3 position() {
        return position;
    }

    /** In units a second. Not to be changed. */
    public Vec3 velocity() {
        return velocity;
    }

    public ParticleSpec spec() {
        return spec;
    }

    public Body owner() {
        return owner;
    }

    /** An id that is unique among the duel's particles. */
    public int serial() {
        return serial;
    }
}

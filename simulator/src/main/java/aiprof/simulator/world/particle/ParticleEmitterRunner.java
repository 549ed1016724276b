package aiprof.simulator.world.particle;

import aiprof.model.mechanics.particle.AttractorSpec;
import aiprof.model.mechanics.particle.EmitterSpec;
import aiprof.model.mechanics.particle.ParticleAction;
import aiprof.model.mechanics.particle.ParticleSpec;
import aiprof.model.mechanics.particle.ParticleValue;
import aiprof.model.mechanics.particle.RunawayParticleEmitter;
import aiprof.model.profile.game.AttractorTarget;
import aiprof.model.profile.game.EmitterFlag;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.terrain.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides when a particle's emitters are due, and makes their bursts. */
final class ParticleEmitterRunner {
    static final int NONE = -1;

    private static final double SHORTEST_INTERVAL = ParticleSimulation.FRAME_SECONDS / EmitterSpec.BURSTS_PER_FRAME;

    private final ParticleSimulation simulation;
    private final AttractorSearch attractors;
    private final EmittedParticleInitializer launch;

    ParticleEmitterRunner(ParticleSimulation simulation, AttractorSearch attractors) {
        this.simulation = simulation;
        this.attractors = attractors;
        launch = new EmittedParticleInitializer(attractors);
    }

    /** The emitter that is due first in the rest of this frame, or {@link #NONE}. */
    int nextDue(Particle particle) {
        int first = NONE;
        double soonest = particle.frameLeft - ParticleSimulation.INSTANT;
        for (int index = 0; index < particle.spec.emitters().size(); index++) {
            Particle.EmitterState state = particle.emitters[index];
            if (state.on && state.wait < soonest) {
                soonest = state.wait;
                first = index;
            }
        }
        return first;
    }

    void elapse(Particle particle, double seconds) {
        for (int index = 0; index < particle.spec.emitters().size(); index++) {
            particle.emitters[index].wait -= seconds;
        }
    }

    /** Makes the burst of an emitter that is due, if its rate allows one, and sets when it is due again. */
    void emitDue(Particle particle, int index) {
        EmitterSpec emitter = particle.spec.emitters().get(index);
        Particle.EmitterState state = particle.emitters[index];
        if (!state.on) {
            return;
        }
        List<ParticleValue> rate = emitter.rateValues();
        Body target = particle.attractor;
        boolean emits = true;
        double interval =
                switch (emitter.rate()) {
                    case Instant -> 0;
                    case Continous -> particle.read(rate.get(0));
                    case Random -> {
                        double least = particle.read(rate.get(0));
                        yield least + fraction(particle) * (particle.read(rate.get(1)) - least);
                    }
                    case Distance -> {
                        Particle child = state.livingLastChild();
                        emits = child == null
                                || child.position.distance(particle.position) >= particle.read(rate.get(0));
                        yield particle.frameLeft;
                    }
                    case Attractor -> {
                        target = attractors.best(particle);
                        emits = target != null;
                        yield emits
                                ? particle.read(rate.get(0))
                                : Math.max(particle.frameLeft, particle.read(rate.get(1)));
                    }
                };
        state.wait = interval > SHORTEST_INTERVAL ? interval : SHORTEST_INTERVAL;
        if (emits) {
            burst(particle, index, target);
            if (++state.bursts >= emitter.burstLimit()) {
                particle.turnOff(index);
            }
        }
    }

    /** Makes some bursts at once, whether the emitter is on or off. */
    void emit(Particle particle, int index, double bursts) {
        if (particle.spec.emitters().get(index).child().matters()) {
            for (int left = (int) SimMath.clamp(bursts, 0, RunawayParticleEmitter.LIMIT + 1); left > 0; left--) {
                burst(particle, index, particle.attractor);
            }
        }
    }

    void changeClass(Particle particle, int index) {
        ParticleSpec spec = particle.spec.emitters().get(index).child();
        if (spec.matters()) {
            childOf(particle, index, particle.attractor).velocity.set(particle.velocity);
        }
    }

    /** Makes the particle of a {@code CollisionEffect}, facing away from what was hit. */
    void makeEffect(Particle particle, ParticleAction action, @Nullable Vec3 normal) {
        ParticleSpec spec = action.effect();
        if (spec != null && spec.matters()) {
            Particle effect = simulation.spawn(particle, spec);
            if (normal != null) {
                effect.position.addScaled(normal, particle.read(action, 0));
                effect.forward.set(normal);
                effect.squareUp();
            }
        }
    }

    private void burst(Particle particle, int index, @Nullable Body target) {
        EmitterSpec emitter = particle.spec.emitters().get(index);
        if (emitter.probability() < 1 && fraction(particle) >= emitter.probability()) {
            return;
        }
        int copies = (int) emitter.copies();
        double odd = emitter.copies() - copies;
        copies += odd > 0 && odd < 1 && fraction(particle) < odd ? 1 : 0;
        if (!emitter.has(EmitterFlag.OnePerAttractor)) {
            release(particle, index, copies, target);
            return;
        }
        Fight fight = particle.owner.fight();
        boolean any = false;
        for (int place = 0; place < fight.size(); place++) {
            if (attractors.qualifies(particle, fight.seated(place))) {
                any = true;
                release(particle, index, copies, fight.seated(place));
            }
        }
        if (!any && emitter.has(EmitterFlag.AtLeastOne)) {
            release(particle, index, copies, null);
        }
    }

    private void release(Particle particle, int index, int copies, @Nullable Body target) {
        EmitterSpec emitter = particle.spec.emitters().get(index);
        for (int copy = 0; copy < copies; copy++) {
            launch.apply(particle, emitter, childOf(particle, index, target), (double) copy / copies, target);
        }
    }

    private Particle childOf(Particle particle, int index, @Nullable Body aimedAt) {
        Particle child =
                simulation.spawn(particle, particle.spec.emitters().get(index).child());
        AttractorSpec attractor = child.spec.attractor();
        child.inheritedTarget = attractor != null && attractor.target() == AttractorTarget.ParentAttractor
                ? particle.attractor
                : aimedAt;
        Particle.EmitterState state = particle.emitters[index];
        state.lastChild = child;
        state.lastChildSerial = child.serial;
        state.lastChildFrame = particle.owner.fight().frame();
        return child;
    }

    private static double fraction(Particle particle) {
        return particle.owner.randomStreams().fraction(RandomPurpose.PARTICLE);
    }
}

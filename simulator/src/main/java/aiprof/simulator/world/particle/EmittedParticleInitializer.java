package aiprof.simulator.world.particle;

import aiprof.model.mechanics.particle.EmitterSpec;
import aiprof.model.mechanics.particle.ParticleValue;
import aiprof.model.profile.game.EmitterFlag;
import aiprof.model.profile.game.EmitterOrientation;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.aim.DirectionRotations;
import aiprof.simulator.world.terrain.Vec3;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Gives a new particle the position, velocity and orientation that its emitter asks for. */
final class EmittedParticleInitializer {
    private static final double FASTEST = 1e6;
    private static final double FULL_TURN = 360;

    private final AttractorSearch attractors;
    private final Vec3 direction = new Vec3();
    private final Vec3 scratch = new Vec3();

    EmittedParticleInitializer(AttractorSearch attractors) {
        this.attractors = attractors;
    }

    /**
     * Launches one child of a burst.
     *
     * @param share its place in the burst, from 0 up to 1
     */
    void apply(Particle parent, EmitterSpec emitter, Particle child, double share, @Nullable Body target) {
        if (!emitter.offset().isEmpty()) {
            child.position.add(inParentAxes(parent, emitter.offset(), scratch));
        }
        aim(parent, emitter, child, share, target);
        child.velocity.set(direction).scale(SimMath.within(parent.read(emitter.speed()), FASTEST));
        if (emitter.has(EmitterFlag.EmitWithParentVelocity)) {
            child.velocity.add(parent.velocity);
        }
        if (!child.spec.isPlainBullet()) {
            boolean byVelocity = emitter.has(EmitterFlag.OrientToVelocity);
            axis(byVelocity ? EmitterOrientation.Velocity : emitter.forward(), parent, child, child.forward);
            axis(emitter.up(), parent, child, child.up);
            child.squareUp();
        }
    }

    private void aim(Particle parent, EmitterSpec emitter, Particle child, double share, @Nullable Body target) {
        List<ParticleValue> values = emitter.directionValues();
        switch (emitter.direction()) {
            case Straight -> direction.set(parent.forward);
            case Offset -> inParentAxes(parent, values, direction);
            case Random -> scatterEvenly(parent);
            case Cone -> scatter(parent, parent.read(values.get(0)), parent.read(values.get(1)));
            case Inaccurate ->
                scatter(
                        parent,
                        parent.read(values.get(0)) + parent.read(values.get(1)) * parent.inaccuracy,
                        parent.read(values.get(2)));
            case Ring -> {
                double angle = parent.read(values.get(0));
                double roll = parent.read(values.get(1)) + FULL_TURN * share;
                parent.toWorld(sine(angle) * cosine(roll), cosine(angle), sine(angle) * sine(roll), direction);
            }
            case Attractor -> {
                if (target == null
                        || !attractors.offsetTo(child, target, direction).normalize()) {
                    direction.set(parent.forward);
                }
            }
        }
    }

    /** Strays from straight ahead by up to some degrees. A bias above 0 gathers shots in the middle, and one below at the rim. */
    private void scatter(Particle parent, double degrees, double bias) {
        double halfAngle = Math.toRadians(SimMath.clamp(Math.abs(degrees), 0, FULL_TURN / 2));
        if (halfAngle == 0) {
            direction.set(parent.forward);
            return;
        }
        UniformRandomProvider random = parent.owner.randomStreams().stream(RandomPurpose.CONE);
        double angle = halfAngle * SimMath.saturate(power(random.nextDouble(), bias >= 0 ? 1 + bias : 1 / (1 - bias)));
        double sideways;
        double upwards;
        double squared;
        do {
            sideways = 2 * random.nextDouble() - 1;
            upwards = 2 * random.nextDouble() - 1;
            squared = sideways * sideways + upwards * upwards;
        } while (squared > 1 || squared == 0);
        double halfSine = DirectionRotations.sine(angle / 2);
        double across = 2 * halfSine * DirectionRotations.cosine(angle / 2) / Math.sqrt(squared);
        parent.toWorld(across * sideways, 1 - 2 * halfSine * halfSine, across * upwards, direction);
        if (parent.shot != null && parent.shot.firstStray == 0) {
            parent.shot.firstStray = angle;
        }
    }

    private void scatterEvenly(Particle parent) {
        UniformRandomProvider random = parent.owner.randomStreams().stream(RandomPurpose.CONE);
        do {
            direction.set(2 * random.nextDouble() - 1, 2 * random.nextDouble() - 1, 2 * random.nextDouble() - 1);
        } while (direction.lengthSquared() > 1 || !direction.normalize());
    }

    /** The orientations come in pairs, of which the second is the first reversed. */
    private void axis(EmitterOrientation orientation, Particle parent, Particle child, Vec3 result) {
        switch (orientation) {
            case LocalPosX, LocalNegX -> parent.toWorld(1, 0, 0, result);
            case LocalPosY, LocalNegY -> result.set(parent.forward);
            case LocalPosZ, LocalNegZ -> result.set(parent.up);
            case WorldPosX, WorldNegX -> result.set(1, 0, 0);
            case WorldPosY, WorldNegY -> result.set(0, 1, 0);
            case WorldPosZ, WorldNegZ -> result.set(0, 0, 1);
            case Velocity, ReverseVelocity -> result.set(child.velocity);
            case TowardsEmitter, AwayFromEmitter -> result.setBetween(child.position, parent.position);
        }
        if (!result.normalize() && !result.set(direction).normalize()) {
            result.set(parent.forward);
        }
        result.scale(orientation.ordinal() % 2 == 0 ? 1 : -1);
    }

    private static Vec3 inParentAxes(Particle parent, List<ParticleValue> vector, Vec3 result) {
        return parent.toWorld(
                parent.read(vector.get(0)), parent.read(vector.get(1)), parent.read(vector.get(2)), result);
    }

    private static double sine(double degrees) {
        return cosine(degrees - FULL_TURN / 4);
    }

    /** Doubles a quarter of the angle twice, since the series is exact only for small angles. */
    private static double cosine(double degrees) {
        double quarter =
                DirectionRotations.cosine(Math.toRadians(degrees - FULL_TURN * Math.rint(degrees / FULL_TURN)) / 4);
        double half = 2 * quarter * quarter - 1;
        return 2 * half * half - 1;
    }

    /** Whole and half exponents are the common biases, and need no logarithm. */
    private static double power(double base, double exponent) {
        if (exponent == 1 || exponent == 2) {
            return exponent == 1 ? base : base * base;
        }
        return exponent == 1.5 ? base * Math.sqrt(base) : StrictMath.pow(base, exponent);
    }
}

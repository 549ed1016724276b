package aiprof.simulator.world.particle;

import aiprof.model.mechanics.particle.ParticleAction;
import aiprof.model.mechanics.particle.ParticleSpec;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.aim.DirectionRotations;
import aiprof.simulator.world.terrain.Vec3;
import org.jspecify.annotations.Nullable;

/** The actions that move a particle or change its velocity. None affects one that is attached or at rest. */
final class ParticleMotionActions {
    private static final double GRAVITY_SCALE = 100;

    private final AttractorSearch attractors;
    private final Vec3 direction = new Vec3();
    private final Vec3 heading = new Vec3();

    ParticleMotionActions(AttractorSearch attractors) {
        this.attractors = attractors;
    }

    static void moveLine(Particle particle, double seconds) {
        if (isFree(particle)) {
            particle.position.addScaled(particle.velocity, seconds);
        }
    }

    static void fall(Particle particle, ParticleAction action, double seconds) {
        if (isFree(particle)) {
            particle.velocity.y -= particle.read(action, 0) * ParticleSpec.GRAVITY * seconds;
        }
    }

    static void setSpeed(Particle particle, double speed) {
        if (isFree(particle)) {
            (particle.velocity.normalize() ? particle.velocity : particle.velocity.set(particle.forward)).scale(speed);
        }
    }

    static void resist(Particle particle, ParticleAction action, double seconds) {
        double speed = particle.velocity.length();
        double least = particle.read(action, 1);
        if (isFree(particle) && speed > least && speed > 0) {
            particle.velocity.scale((least + (speed - least) * decay(particle.read(action, 0), seconds)) / speed);
        }
    }

    void drift(Particle particle, ParticleAction action, double seconds) {
        double acceleration = particle.read(action, 0);
        double topSpeed = particle.read(action, 1);
        double sidewaysDecay = particle.read(action, 2);
        direction.set(particle.read(action, 3), particle.read(action, 4), particle.read(action, 5));
        boolean inOwnAxes = particle.read(action, 6) == 0;
        if (inOwnAxes) {
            particle.toWorld(direction.x, direction.y, direction.z, direction);
        }
        if (isFree(particle) && direction.normalize()) {
            double speed = particle.velocity.dot(direction);
            double reached = topSpeed == 0
                    ? speed + acceleration * seconds
                    : topSpeed + (speed - topSpeed) * decay(acceleration, seconds);
            particle.velocity
                    .addScaled(direction, -speed)
                    .scale(decay(sidewaysDecay, seconds))
                    .addScaled(direction, reached);
        }
    }

    void home(Particle particle, ParticleAction action, double seconds) {
        Body target = pullingTarget(particle);
        if (target == null) {
            return;
        }
        double turn = Math.toRadians(SimMath.clamp(particle.read(action, 0) * seconds, 0, 90));
        double speed = particle.velocity.length();
        attractors.offsetTo(particle, target, direction);
        if (particle.read(action, 1) != 0) {
            double frames = SimMath.saturate(direction.length() / speed) * SimMath.FRAMES_PER_SECOND;
            direction.addScaled(heading.set(target.velocityX(), target.velocityY(), target.velocityZ()), frames);
        }
        if (particle.read(action, 2) != 0) {
            direction.y = 0;
        }
        if (direction.normalize()) {
            if (heading.set(particle.velocity).normalize()) {
                DirectionRotations.turnTowards(heading, direction, turn);
                particle.velocity.set(heading).scale(speed);
            }
            DirectionRotations.turnTowards(particle.forward, direction, turn);
            particle.squareUp();
        }
    }

    /** The game applies this pull in full at each update, however short. */
    void gravitate(Particle particle, ParticleAction action) {
        Body target = pullingTarget(particle);
        if (target != null) {
            double squared = attractors.offsetTo(particle, target, direction).lengthSquared();
            double pull = Math.min(particle.read(action, 1), GRAVITY_SCALE * particle.read(action, 0) / squared);
            if (particle.read(action, 2) != 0) {
                direction.y = 0;
            }
            particle.velocity.addScaled(direction, squared > 0 ? pull : 0);
        }
    }

    void spring(Particle particle, ParticleAction action, double seconds) {
        Body target = pullingTarget(particle);
        if (target != null) {
            double stretch = attractors.offsetTo(particle, target, direction).length() - particle.read(action, 2);
            if (direction.normalize()) {
                particle.velocity.addScaled(
                        direction, Math.min(particle.read(action, 1), stretch * particle.read(action, 0) * seconds));
            }
        }
    }

    private static @Nullable Body pullingTarget(Particle particle) {
        return isFree(particle) && particle.attractor != null && particle.attractor.isAlive()
                ? particle.attractor
                : null;
    }

    private static boolean isFree(Particle particle) {
        return !particle.resting && !particle.attached;
    }

    private static double decay(double rate, double seconds) {
        return rate == 0 ? 1 : StrictMath.exp(-rate * seconds);
    }
}

package aiprof.simulator.world.gun;

import aiprof.model.mechanics.weapon.MuzzleTransform.Triple;
import aiprof.model.profile.game.ParticleEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.particle.Particle;
import aiprof.simulator.world.particle.ParticleSimulation;
import aiprof.simulator.world.particle.ShotInFlight;
import aiprof.simulator.world.terrain.Vec3;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The particles attached to one fighter's gun. They follow it, and get its events. */
final class GunParticles {
    private final Gun gun;
    private final ParticleSimulation simulation;
    private final Vec3 forward = new Vec3();
    private final Vec3 left = new Vec3();
    private final Vec3 up = new Vec3();
    private final Vec3 velocity = new Vec3();
    private final Vec3 position = new Vec3();
    private final Vec3 yAxis = new Vec3();
    private final Vec3 zAxis = new Vec3();

    /** By slot. Each is kept for reuse when the gun changes. */
    private @Nullable Particle[] particles = {};

    /** By slot: where the mode that was last used holds it; null for one that is not played. */
    private @Nullable AttachmentSpec[] placements = {};

    private @Nullable AttachmentSpec followed;
    private double inaccuracy = 1;
    private boolean busy;

    GunParticles(Gun gun, ParticleSimulation simulation) {
        this.gun = gun;
        this.simulation = simulation;
    }

    /** Replaces the particles by fresh ones for a weapon. */
    void attach(@Nullable WeaponSpec weapon) {
        creditTo(null);
        followed = null;
        Arrays.fill(placements, null);
        busy = false;
        if (weapon != null) {
            attach(weapon.primary());
            attach(weapon.secondary());
        }
    }

    private void attach(@Nullable FiringModeSpec mode) {
        FiringModeEffects effects = mode == null ? null : mode.discharge();
        for (int index = 0; effects != null && index < effects.attachments().size(); index++) {
            AttachmentSpec attachment = effects.attachments().get(index);
            int slot = attachment.slot();
            if (slot >= particles.length) {
                particles = Arrays.copyOf(particles, slot + 1);
                placements = Arrays.copyOf(placements, slot + 1);
            }
            if (placements[slot] == null && attachment.particle().matters()) {
                placements[slot] = attachment;
                particles[slot] = simulation.attach(particles[slot], attachment.particle(), gun.body());
                busy = true;
            }
        }
    }

    /** Sets what scales the cone of an inaccurate emitter. */
    void setInaccuracy(double scale) {
        inaccuracy = scale;
    }

    void creditTo(@Nullable ShotInFlight shot) {
        for (Particle particle : particles) {
            if (particle != null) {
                particle.creditTo(shot);
            }
        }
    }

    void send(AttachmentSpec attachment, ParticleEventType event) {
        Particle particle = particles[attachment.slot()];
        if (particle != null && placements[attachment.slot()] != null) {
            placements[attachment.slot()] = attachment;
            if (particle.spec().actions(event).length > 0) {
                place(particle, attachment);
                simulation.send(particle, event);
                busy |= !particle.isIdle();
            }
        }
    }

    /** Plays one frame of those that emit or change. */
    void advance() {
        if (busy) {
            playBusyOnes();
        }
        // The gun moves before the next event.
        followed = null;
    }

    private void playBusyOnes() {
        busy = false;
        for (int slot = 0; slot < particles.length; slot++) {
            Particle particle = particles[slot];
            AttachmentSpec placement = placements[slot];
            if (particle != null && placement != null && !particle.isIdle()) {
                place(particle, placement);
                simulation.playAttached(particle);
                busy |= !particle.isIdle();
            }
        }
    }

    /** Gives a vector that is relative to the aim in the world's axes. */
    Vec3 toWorld(Triple vector, Vec3 result) {
        orient();
        return combine(vector, result);
    }

    /** Gives where an attachment is, and the direction of its barrel. */
    void locate(AttachmentSpec attachment, Vec3 muzzle, Vec3 barrel) {
        follow(attachment);
        muzzle.set(position);
        barrel.set(yAxis);
    }

    /** Works out where an attachment is, unless that is already known for this frame. */
    @SuppressWarnings("ReferenceEquality") // Each attachment is compiled once.
    private void follow(AttachmentSpec attachment) {
        if (followed != attachment) {
            followed = attachment;
            orient();
            gun.position(position).add(combine(attachment.offset(), yAxis));
            combine(attachment.barrel(), yAxis);
            combine(attachment.up(), zAxis);
        }
    }

    private void place(Particle particle, AttachmentSpec attachment) {
        Body body = gun.body();
        follow(attachment);
        velocity.set(body.velocityX(), body.velocityY(), body.velocityZ()).scale(SimMath.FRAMES_PER_SECOND);
        particle.place(position, yAxis, zAxis, velocity, inaccuracy);
    }

    private void orient() {
        up.setCross(gun.barrel(forward), left.setLeftOf(forward));
    }

    private Vec3 combine(Triple vector, Vec3 result) {
        return result.set(forward)
                .scale(vector.forward())
                .addScaled(left, vector.left())
                .addScaled(up, vector.up());
    }
}

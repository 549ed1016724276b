package aiprof.simulator.world.gun;

import aiprof.simulator.world.Body;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FiredShot;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.particle.ParticleSimulation;
import aiprof.simulator.world.senses.BodyAimPoints;
import aiprof.simulator.world.terrain.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Measures each shot's prediction error. It follows an ideal shot, which goes straight to the target at the true speed
 * whatever the aim, and notes where the target is when that arrives.
 */
final class PredictionErrorTracker {
    /** A target that outruns a shot for this long is measured where it then is. */
    private static final int LONGEST_CHASE = 600;

    /** Limit on a shot's reported values, so that a broken field cannot turn a run's statistics into NaN. */
    private static final double FARTHEST = 1e6;

    private final Fight fight;
    private final BodyAimPoints points;
    private final List<TrackedShot> pool = new ArrayList<>();
    private final Vec3 pelvis = new Vec3();
    private final Vec3 targetPelvis = new Vec3();
    private TrackedShot[] pending = new TrackedShot[16];
    private int pendingCount;
    private int cursor;

    PredictionErrorTracker(Fight fight, BodyAimPoints points) {
        this.fight = fight;
        this.points = points;
    }

    boolean hasPending() {
        return pendingCount > 0;
    }

    void clear() {
        while (pendingCount > 0) {
            pending[--pendingCount].pending = false;
        }
    }

    /** Starts tracking a shot fired on this frame, after the bodies have moved. */
    TrackedShot open(Body shooter, AimTarget at, FiringModeEffects.Flight flight) {
        Body target = at.target != null ? at.target : shooter;
        TrackedShot trackedShot = spareShot();
        points.pelvis(shooter, trackedShot.origin);
        trackedShot.lastStep.set(target.velocityX(), target.velocityY(), target.velocityZ());
        points.pelvis(target, trackedShot.lastSeen).addScaled(trackedShot.lastStep, -1);
        trackedShot.firstSeen.set(trackedShot.lastSeen);
        trackedShot.inFlight.open(flight.speed(), flight.steered());
        trackedShot.target = target;
        trackedShot.flown = 0;
        trackedShot.framesLeft = LONGEST_CHASE;

        FiredShot shot = trackedShot.inFlight.shot;
        shot.frame = fight.frame();
        shot.shooter = shooter.index();
        shot.target = target.index();
        shot.range = trackedShot.origin.distance(trackedShot.lastSeen);
        shot.predicted.set(
                SimMath.within(at.predicted.x, FARTHEST),
                SimMath.within(at.predicted.y, FARTHEST),
                SimMath.within(at.predicted.z, FARTHEST));
        shot.groupError = SimMath.within(at.groupError, FARTHEST);
        if (fight.listener().wantsShotsMeasured()) {
            follow(trackedShot);
        }
        return trackedShot;
    }

    private void follow(TrackedShot trackedShot) {
        trackedShot.pending = true;
        if (pendingCount == pending.length) {
            pending = Arrays.copyOf(pending, 2 * pendingCount);
        }
        pending[pendingCount++] = trackedShot;
    }

    void advance() {
        Body located = null;
        for (int index = pendingCount - 1; index >= 0; index--) {
            TrackedShot trackedShot = pending[index];
            Body target = trackedShot.target;
            // Most shots in the air share one target.
            if (target != null && target != located) {
                located = target;
                points.pelvis(target, targetPelvis);
            }
            boolean undisturbed = target != null && target.isAlive() && !trackedShot.inFlight.hasHit();
            if (chase(trackedShot, undisturbed ? targetPelvis : carriedOn(trackedShot))) {
                pending[index] = pending[--pendingCount];
            }
        }
    }

    /** Measures the shots that are still in the air. */
    void finish() {
        while (pendingCount > 0) {
            TrackedShot trackedShot = pending[pendingCount - 1];
            if (chase(trackedShot, carriedOn(trackedShot))) {
                pendingCount--;
            }
        }
    }

    /** The target's extrapolated position, so that neither its death nor this shot's knockback counts as error. */
    private Vec3 carriedOn(TrackedShot trackedShot) {
        return pelvis.set(trackedShot.lastSeen).add(trackedShot.lastStep);
    }

    /** Advances the ideal shot by one frame; true once it is measured. */
    private boolean chase(TrackedShot trackedShot, Vec3 target) {
        double flown = trackedShot.flown + trackedShot.inFlight.speed() * ParticleSimulation.FRAME_SECONDS;
        double distanceSquared = trackedShot.origin.distanceSquared(target);
        trackedShot.lastStep.setBetween(trackedShot.lastSeen, target);
        if (flown * flown < distanceSquared && --trackedShot.framesLeft > 0) {
            trackedShot.flown = flown;
            trackedShot.lastSeen.set(target);
            return false;
        }
        double gapBefore = trackedShot.origin.distance(trackedShot.lastSeen) - trackedShot.flown;
        double gapAfter = Math.sqrt(distanceSquared) - flown;
        measure(trackedShot, SimMath.saturate(gapBefore / (gapBefore - gapAfter)));
        return true;
    }

    private void measure(TrackedShot trackedShot, double shareOfFrame) {
        FiredShot shot = trackedShot.inFlight.shot;
        shot.intercept.set(trackedShot.lastSeen).addScaled(trackedShot.lastStep, shareOfFrame);
        Vec3 error = pelvis.setBetween(shot.intercept, shot.predicted);
        shot.predictionError = error.length();
        Vec3 travel = trackedShot.lastStep.setBetween(trackedShot.firstSeen, shot.intercept);
        shot.lead = travel.normalize() ? error.dot(travel) : 0;
        trackedShot.pending = false;
        fight.listener().shotMeasured(fight.frame(), shot);
    }

    private TrackedShot spareShot() {
        for (int tries = pool.size(); tries > 0; tries--) {
            cursor = cursor + 1 < pool.size() ? cursor + 1 : 0;
            TrackedShot trackedShot = pool.get(cursor);
            if (!trackedShot.pending && !trackedShot.inFlight.hasParticles()) {
                return trackedShot;
            }
        }
        var trackedShot = new TrackedShot();
        pool.add(trackedShot);
        return trackedShot;
    }
}

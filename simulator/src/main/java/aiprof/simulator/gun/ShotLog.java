package aiprof.simulator.gun;

import aiprof.model.weapon.Emission;
import aiprof.model.weapon.Flight;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Fight;
import aiprof.simulator.core.Numbers;
import aiprof.simulator.events.Shot;
import aiprof.simulator.math.Vec3;
import aiprof.simulator.senses.Anatomy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Measures each shot's prediction error. It follows an ideal shot, which goes straight to the target at the true speed
 * whatever the aim, and notes where the target is when that arrives.
 */
final class ShotLog {
    /** A target that outruns a shot for this long is measured where it then is. */
    private static final int LONGEST_CHASE = 600;

    private final Fight fight;
    private final Anatomy anatomy;
    private final List<Round> pool = new ArrayList<>();
    private final Vec3 pelvis = new Vec3();
    private Round[] pending = new Round[16];
    private int pendingCount;
    private int cursor;

    ShotLog(Fight fight, Anatomy anatomy) {
        this.fight = fight;
        this.anatomy = anatomy;
    }

    boolean hasPending() {
        return pendingCount > 0;
    }

    void clear() {
        while (pendingCount > 0) {
            pending[--pendingCount].measured = true;
        }
    }

    /** Starts tracking a shot fired on this frame, after the bodies have moved. */
    Round open(Body shooter, Body target, @Nullable Emission emission) {
        Round round = spareRound();
        anatomy.pelvis(shooter, round.origin);
        round.lastStep.set(target.velocityX(), target.velocityY(), target.velocityZ());
        anatomy.pelvis(target, round.lastSeen).addScaled(round.lastStep, -1);
        round.speed =
                emission == null ? Double.POSITIVE_INFINITY : emission.speed().mean();
        round.steering = emission == null
                ? Flight.Steering.NONE
                : emission.projectile().flight().steering();
        round.target = target;
        round.flown = 0;
        round.framesLeft = LONGEST_CHASE;
        round.measured = false;
        round.hit = false;
        round.shot.frame = fight.frame();
        round.shot.shooter = shooter.index();
        round.shot.target = target.index();
        round.shot.range = round.origin.distance(round.lastSeen);
        if (pendingCount == pending.length) {
            pending = Arrays.copyOf(pending, 2 * pendingCount);
        }
        pending[pendingCount++] = round;
        return round;
    }

    void advance() {
        for (int index = pendingCount - 1; index >= 0; index--) {
            Round round = pending[index];
            Body target = round.target;
            if (chase(round, target != null && target.isAlive() ? anatomy.pelvis(target, pelvis) : carriedOn(round))) {
                pending[index] = pending[--pendingCount];
            }
        }
    }

    /** Measures the shots that are still in the air. */
    void finish() {
        while (pendingCount > 0) {
            Round round = pending[pendingCount - 1];
            if (chase(round, carriedOn(round))) {
                pendingCount--;
            }
        }
    }

    /** The target's extrapolated position, so that its death does not count as prediction error. */
    private Vec3 carriedOn(Round round) {
        return pelvis.set(round.lastSeen).add(round.lastStep);
    }

    /** Advances the ideal shot by one frame; true once it is measured. */
    private boolean chase(Round round, Vec3 target) {
        if (round.steering.changesSpeed()) {
            round.speed = round.steering.speedAfter(round.speed, Projectiles.FRAME_SECONDS);
        }
        double flown = round.flown + round.speed * Projectiles.FRAME_SECONDS;
        double distanceSquared = round.origin.distanceSquared(target);
        round.lastStep.setBetween(round.lastSeen, target);
        if (flown * flown < distanceSquared && --round.framesLeft > 0) {
            round.flown = flown;
            round.lastSeen.set(target);
            return false;
        }
        double gapBefore = round.origin.distance(round.lastSeen) - round.flown;
        double gapAfter = Math.sqrt(distanceSquared) - flown;
        measure(round, Numbers.saturate(gapBefore / (gapBefore - gapAfter)));
        return true;
    }

    private void measure(Round round, double shareOfFrame) {
        Shot shot = round.shot;
        shot.intercept.set(round.lastSeen).addScaled(round.lastStep, shareOfFrame);
        Vec3 error = pelvis.setBetween(shot.intercept, shot.predicted);
        shot.predictionError = error.length();
        shot.lead = round.lastStep.normalize() ? error.dot(round.lastStep) : 0;
        round.measured = true;
        fight.listener().shotMeasured(fight.frame(), shot);
    }

    private Round spareRound() {
        for (int tries = pool.size(); tries > 0; tries--) {
            cursor = cursor + 1 < pool.size() ? cursor + 1 : 0;
            Round round = pool.get(cursor);
            if (round.measured && round.projectiles == 0) {
                return round;
            }
        }
        var round = new Round();
        pool.add(round);
        return round;
    }
}

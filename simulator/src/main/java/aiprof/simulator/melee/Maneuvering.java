package aiprof.simulator.melee;

import aiprof.model.game.ManeuverType;
import aiprof.simulator.core.AbortReason;
import aiprof.simulator.core.Activity;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Clip;
import aiprof.simulator.core.Purpose;
import aiprof.simulator.melee.Attempt.Progress;
import aiprof.simulator.senses.Sounds;

/** Carries out maneuvers, apart from the wave, which plays like an attack. */
final class Maneuvering {
    private static final double CLOSEST_ADVANCE = 8;
    private static final double SHORTEST_RETREAT = 75;

    private final Attempt attempt;
    private final Fists fists;
    private final Body body;

    Maneuvering(Attempt attempt, Fists fists) {
        this.attempt = attempt;
        this.fists = fists;
        body = attempt.body;
    }

    Progress proceed(Plan plan, Step.Maneuver maneuver) {
        ManeuverType type = (ManeuverType) maneuver.move().type();
        if (type == ManeuverType.RandomStop) {
            return body.dice().roll(Purpose.RANDOM_STOP, maneuver.chance())
                    ? attempt.abort(AbortReason.RANDOM_STOP)
                    : Progress.NEXT;
        }
        attempt.cleared = false;
        if (attempt.frames >= maneuver.frames()) {
            return Progress.NEXT;
        }
        attempt.aim(plan.side, 0);
        double distance = body.distanceTo(attempt.target);
        return switch (type) {
            case Advance ->
                distance < Math.max(maneuver.range() - maneuver.threshold(), CLOSEST_ADVANCE)
                        ? Progress.NEXT
                        : attempt.run(attempt.aimX, attempt.aimZ);
            case Retreat ->
                distance > Math.max(maneuver.range() + maneuver.threshold(), SHORTEST_RETREAT)
                        ? Progress.NEXT
                        : attempt.run(-attempt.aimX, -attempt.aimZ);
            case CircleLeft -> attempt.run(attempt.aimZ, -attempt.aimX);
            case CircleRight -> attempt.run(-attempt.aimZ, attempt.aimX);
            default -> hold(type);
        };
    }

    private Progress hold(ManeuverType type) {
        switch (type) {
            case Crouch -> body.legs().crouch();
            case Jump -> body.legs().jump(0, 0, 0);
            case Pause -> body.playback().stayDown();
            case Taunt ->
                playOnce(
                        type,
                        Activity.GESTURING,
                        !body.isDown() && !body.stance().isJumping());
            default -> playOnce(type, Activity.GETTING_UP, body.isDown());
        }
        return Progress.WAIT;
    }

    private void playOnce(ManeuverType type, Activity activity, boolean fitsStance) {
        Clip clip = fists.repertoire().clip(type);
        if (!attempt.started && clip != null && fitsStance && fists.isReady()) {
            attempt.started = true;
            fists.play(type, clip, activity, 0);
            if (type == ManeuverType.Taunt) {
                Sounds.taunt(body);
            }
        }
    }
}

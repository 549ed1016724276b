package aiprof.simulator.mind.melee;

import aiprof.model.profile.game.ManeuverType;
import aiprof.simulator.mind.melee.TechniqueProgress.Progress;
import aiprof.simulator.world.AnimationClip;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.TechniqueAbortReason;
import aiprof.simulator.world.moves.MeleeMovePlayer;
import aiprof.simulator.world.senses.SoundPropagation;

/** Carries out maneuvers, apart from the wave, which plays like an attack. */
final class ManeuverExecutor {
    private static final double CLOSEST_ADVANCE = 8;
    private static final double SHORTEST_RETREAT = 75;

    private final TechniqueProgress progress;
    private final MeleeMovePlayer moves;
    private final Body body;

    ManeuverExecutor(TechniqueProgress progress, MeleeMovePlayer moves) {
        this.progress = progress;
        this.moves = moves;
        body = progress.body;
    }

    Progress proceed(CompiledTechnique technique, CompiledMove.Maneuver maneuver) {
        ManeuverType type = (ManeuverType) maneuver.move().type();
        if (type == ManeuverType.RandomStop) {
            return body.randomStreams().roll(RandomPurpose.RANDOM_STOP, maneuver.chance())
                    ? progress.abort(TechniqueAbortReason.RANDOM_STOP)
                    : Progress.NEXT;
        }
        progress.cleared = false;
        if (progress.frames >= maneuver.frames()) {
            return Progress.NEXT;
        }
        progress.aim(technique.side, 0);
        double distance = body.distanceTo(progress.target);
        return switch (type) {
            case Advance ->
                distance < Math.max(maneuver.range() - maneuver.threshold(), CLOSEST_ADVANCE)
                        ? Progress.NEXT
                        : progress.run(progress.aimX, progress.aimZ);
            case Retreat ->
                distance > Math.max(maneuver.range() + maneuver.threshold(), SHORTEST_RETREAT)
                        ? Progress.NEXT
                        : progress.run(-progress.aimX, -progress.aimZ);
            case CircleLeft -> progress.run(progress.aimZ, -progress.aimX);
            case CircleRight -> progress.run(-progress.aimZ, progress.aimX);
            default -> hold(type);
        };
    }

    private Progress hold(ManeuverType type) {
        switch (type) {
            case Crouch -> body.locomotion().crouch();
            case Jump -> body.locomotion().jump(0, 0, 0);
            case Pause -> body.playback().stayDown();
            case Taunt ->
                playOnce(
                        type,
                        BodyActivity.GESTURING,
                        !body.isDown() && !body.stance().isJumping());
            default -> playOnce(type, BodyActivity.GETTING_UP, body.isDown());
        }
        return Progress.WAIT;
    }

    private void playOnce(ManeuverType type, BodyActivity activity, boolean fitsStance) {
        AnimationClip clip = moves.moveSet().clip(type);
        if (!progress.started && clip != null && fitsStance && moves.isReady()) {
            progress.started = true;
            moves.play(type, clip, activity, 0);
            if (type == ManeuverType.Taunt) {
                SoundPropagation.taunt(body);
            }
        }
    }
}

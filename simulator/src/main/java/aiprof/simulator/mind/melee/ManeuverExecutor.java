package aiprof.simulator.mind.melee;

import aiprof.model.profile.game.ManeuverType;
import aiprof.simulator.mind.melee.TechniqueProgress.Progress;
import aiprof.simulator.world.AnimationClip;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.TechniqueAbortReason;
import aiprof.simulator.world.senses.SoundPropagation;

/** Carries out maneuvers, apart from the wave, which plays like an attack. */
final class ManeuverExecutor {
    private static final double CLOSEST_ADVANCE = 8;
    private static final double SHORTEST_RETREAT = 75;

    private final TechniqueProgress techniqueProgress;
    private final MeleeMovePlayer meleeMovePlayer;
    private final Body body;

    ManeuverExecutor(TechniqueProgress techniqueProgress, MeleeMovePlayer meleeMovePlayer) {
        this.techniqueProgress = techniqueProgress;
        this.meleeMovePlayer = meleeMovePlayer;
        body = techniqueProgress.body;
    }

    Progress proceed(CompiledTechnique compiledTechnique, CompiledMove.Maneuver maneuver) {
        ManeuverType type = (ManeuverType) maneuver.move().type();
        if (type == ManeuverType.RandomStop) {
            return body.randomStreams().roll(RandomPurpose.RANDOM_STOP, maneuver.chance())
                    ? techniqueProgress.abort(TechniqueAbortReason.RANDOM_STOP)
                    : Progress.NEXT;
        }
        techniqueProgress.cleared = false;
        if (techniqueProgress.frames >= maneuver.frames()) {
            return Progress.NEXT;
        }
        techniqueProgress.aim(compiledTechnique.side, 0);
        double distance = body.distanceTo(techniqueProgress.target);
        return switch (type) {
            case Advance ->
                distance < Math.max(maneuver.range() - maneuver.threshold(), CLOSEST_ADVANCE)
                        ? Progress.NEXT
                        : techniqueProgress.run(techniqueProgress.aimX, techniqueProgress.aimZ);
            case Retreat ->
                distance > Math.max(maneuver.range() + maneuver.threshold(), SHORTEST_RETREAT)
                        ? Progress.NEXT
                        : techniqueProgress.run(-techniqueProgress.aimX, -techniqueProgress.aimZ);
            case CircleLeft -> techniqueProgress.run(techniqueProgress.aimZ, -techniqueProgress.aimX);
            case CircleRight -> techniqueProgress.run(-techniqueProgress.aimZ, techniqueProgress.aimX);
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
        AnimationClip clip = meleeMovePlayer.classMoveSet().clip(type);
        if (!techniqueProgress.started && clip != null && fitsStance && meleeMovePlayer.isReady()) {
            techniqueProgress.started = true;
            meleeMovePlayer.play(type, clip, activity, 0);
            if (type == ManeuverType.Taunt) {
                SoundPropagation.taunt(body);
            }
        }
    }
}

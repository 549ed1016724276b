package aiprof.simulator.world;

import aiprof.model.mechanics.moves.Stance;
import org.jspecify.annotations.Nullable;

/** Converts the reaction that a hit requests into the victim's actual reaction. */
final class HitReactionResolver {
    static final double LARGEST_PUSH = 1000;

    private static final double PUSH_TO_STAGGER = 2.2;
    private static final double PUSH_TO_KNOCK_DOWN = 4.1;
    private static final int PUSHED_STAGGER_FRAMES = 22;
    private static final int RESISTED_KNOCKDOWN_FRAMES = 30;

    private HitReactionResolver() {}

    static void apply(Body victim, Hit hit) {
        HitReaction reaction = hit.reaction;
        int frames = hit.frames;
        if (reaction == HitReaction.BY_PUSH) {
            reaction = byPush(victim.pendingPush());
            frames = PUSHED_STAGGER_FRAMES;
        }
        if (reaction == HitReaction.TWITCH || victim.activity() == BodyActivity.THROWN) {
            return;
        }
        BodySpec.Movements movements = victim.bodySpec().movements();
        if (reaction == HitReaction.BLOCK) {
            AnimationClip pose = victim.stance().isCrouching() ? movements.crouch() : movements.stand();
            if (!victim.playback().isInHardPause()) {
                victim.force(pose, BodyActivity.BLOCKING, frames, 0);
            }
        } else if (victim.stance() == Stance.PRONE) {
            if (victim.activity() != BodyActivity.FALLING) {
                reel(victim, movements.lyingFlinch(), BodyActivity.FLINCHING, hit.stunFrames);
            }
        } else if (victim.locomotion().isAirborne()) {
            knockDown(victim, reaction == HitReaction.KNOCKDOWN ? hit.clip : null, hit.stunFrames);
        } else if (victim.bodySpec().traits().cantTouchThis() && hit.source.isMelee()) {
            resist(victim, reaction, hit);
        } else {
            suffer(victim, reaction, frames, hit);
        }
    }

    private static HitReaction byPush(double push) {
        if (push > PUSH_TO_KNOCK_DOWN) {
            return HitReaction.KNOCKDOWN;
        }
        return push > PUSH_TO_STAGGER ? HitReaction.STAGGER : HitReaction.TWITCH;
    }

    private static void suffer(Body victim, HitReaction reaction, int frames, Hit hit) {
        BodySpec.Movements movements = victim.bodySpec().movements();
        switch (reaction) {
            case KNOCKDOWN -> knockDown(victim, hit.clip, hit.stunFrames);
            case STAGGER -> victim.force(movements.stagger(), BodyActivity.STAGGERING, frames, hit.stunFrames);
            case STUN -> {
                victim.force(movements.flinch(), BodyActivity.FLINCHING, frames, hit.stunFrames);
                victim.playback().holdByTimer();
            }
            default ->
                reel(victim, hit.clip != null ? hit.clip : movements.flinch(), BodyActivity.FLINCHING, hit.stunFrames);
        }
    }

    /** {@code CantTouchThis} makes each reaction to a blow one step milder. */
    private static void resist(Body victim, HitReaction reaction, Hit hit) {
        BodySpec.Movements movements = victim.bodySpec().movements();
        if (reaction == HitReaction.KNOCKDOWN) {
            int frames = Math.max(RESISTED_KNOCKDOWN_FRAMES, hit.stunFrames);
            victim.force(movements.stagger(), BodyActivity.STAGGERING, frames, hit.stunFrames);
        } else if (reaction == HitReaction.STAGGER) {
            reel(victim, movements.flinch(), BodyActivity.FLINCHING, hit.stunFrames);
        }
    }

    private static void knockDown(Body victim, @Nullable AnimationClip named, int stunFrames) {
        reel(
                victim,
                named != null ? named : victim.bodySpec().movements().knockdown(),
                BodyActivity.FALLING,
                stunFrames);
    }

    private static void reel(Body victim, AnimationClip clip, BodyActivity activity, int stunFrames) {
        victim.force(clip, activity, clip.frames(), stunFrames);
    }
}

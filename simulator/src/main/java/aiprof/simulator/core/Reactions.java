package aiprof.simulator.core;

import aiprof.model.moves.Stance;
import org.jspecify.annotations.Nullable;

/** Converts the reaction that a hit requests into the victim's actual reaction. */
final class Reactions {
    static final double LARGEST_PUSH = 1000;

    private static final double PUSH_TO_STAGGER = 2.2;
    private static final double PUSH_TO_KNOCK_DOWN = 4.1;
    private static final int PUSHED_STAGGER_FRAMES = 22;
    private static final int RESISTED_KNOCKDOWN_FRAMES = 30;

    private Reactions() {}

    static void apply(Body victim, Hit hit) {
        Reaction reaction = hit.reaction;
        int frames = hit.frames;
        if (reaction == Reaction.BY_PUSH) {
            reaction = byPush(victim.pendingPush());
            frames = PUSHED_STAGGER_FRAMES;
        }
        if (reaction == Reaction.TWITCH || victim.activity() == Activity.THROWN) {
            return;
        }
        Physique.Movements movements = victim.physique().movements();
        if (reaction == Reaction.BLOCK) {
            Clip pose = victim.stance().isCrouching() ? movements.crouch() : movements.stand();
            victim.force(pose, Activity.BLOCKING, frames, 0);
        } else if (victim.stance() == Stance.PRONE) {
            if (victim.activity() != Activity.FALLING) {
                reel(victim, movements.lyingFlinch(), Activity.FLINCHING, hit.stunFrames);
            }
        } else if (victim.legs().isAirborne()) {
            knockDown(victim, reaction == Reaction.KNOCKDOWN ? hit.clip : null, hit.stunFrames);
        } else if (victim.physique().traits().cantTouchThis()) {
            resist(victim, reaction, hit);
        } else {
            suffer(victim, reaction, frames, hit);
        }
    }

    private static Reaction byPush(double push) {
        if (push > PUSH_TO_KNOCK_DOWN) {
            return Reaction.KNOCKDOWN;
        }
        return push > PUSH_TO_STAGGER ? Reaction.STAGGER : Reaction.TWITCH;
    }

    private static void suffer(Body victim, Reaction reaction, int frames, Hit hit) {
        Physique.Movements movements = victim.physique().movements();
        switch (reaction) {
            case KNOCKDOWN -> knockDown(victim, hit.clip, hit.stunFrames);
            case STAGGER -> victim.force(movements.stagger(), Activity.STAGGERING, frames, hit.stunFrames);
            case STUN -> victim.force(movements.flinch(), Activity.FLINCHING, frames, hit.stunFrames);
            default ->
                reel(victim, hit.clip != null ? hit.clip : movements.flinch(), Activity.FLINCHING, hit.stunFrames);
        }
    }

    /** {@code CantTouchThis} makes each reaction one step milder. */
    private static void resist(Body victim, Reaction reaction, Hit hit) {
        Physique.Movements movements = victim.physique().movements();
        if (reaction == Reaction.KNOCKDOWN) {
            int frames = Math.max(RESISTED_KNOCKDOWN_FRAMES, hit.stunFrames);
            victim.force(movements.stagger(), Activity.STAGGERING, frames, hit.stunFrames);
        } else if (reaction == Reaction.STAGGER) {
            reel(victim, movements.flinch(), Activity.FLINCHING, hit.stunFrames);
        }
    }

    private static void knockDown(Body victim, @Nullable Clip named, int stunFrames) {
        reel(victim, named != null ? named : victim.physique().movements().knockdown(), Activity.FALLING, stunFrames);
    }

    private static void reel(Body victim, Clip clip, Activity activity, int stunFrames) {
        victim.force(clip, activity, clip.frames(), stunFrames);
    }
}

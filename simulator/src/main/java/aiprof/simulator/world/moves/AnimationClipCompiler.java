package aiprof.simulator.world.moves;

import aiprof.model.field.NumberRowsValue;
import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.mechanics.moves.Stance;
import aiprof.model.mechanics.moves.StanceTransitions;
import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.animation.SelfDamage;
import aiprof.model.profile.game.AnimationFlag;
import aiprof.model.profile.game.AnimationState;
import aiprof.model.profile.game.AnimationType;
import aiprof.simulator.world.AnimationClip;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.assumption.UsedAssumptions;
import java.util.Optional;
import java.util.stream.IntStream;

/** Turns animations into clips. */
final class AnimationClipCompiler {
    private AnimationClipCompiler() {}

    /** The clip of the animation that a lookup finds; empty if there is none, or its length is unknown. */
    public static Optional<AnimationClip> find(
            AnimationLibrary library,
            AnimationType type,
            AnimationState from,
            Stance usualStance,
            Assumptions assumptions) {
        return library.find(type, from)
                .filter(AnimationClipCompiler::hasFrames)
                .map(animation -> of(animation, usualStance, assumptions.usedAssumptions())
                        .build());
    }

    /** Whether the animation states its length; one whose frames are in a COLLADA file does not. */
    static boolean hasFrames(Animation animation) {
        return animation.frameCount() > 0;
    }

    /**
     * The clip of an animation that {@link #hasFrames has frames}.
     *
     * @param usualStance where it ends if its {@code ToState} is unknown or is no stance
     */
    static AnimationClip.Builder of(Animation animation, Stance usualStance, UsedAssumptions usedAssumptions) {
        int frames = animation.frameCount();
        NumberRowsValue positions = animation.positions();
        Stance end = animation
                .lookup()
                .toState()
                .constant()
                .flatMap(StanceTransitions::of)
                .orElse(usualStance);
        AnimationClip.Builder clip = AnimationClip.lasting(
                frames, positions.size() > 0 ? 0 : usedAssumptions.get(Assumption.BODY_HEIGHT), end, usedAssumptions);
        for (int frame = 0; frame < frames; frame++) {
            clip.step(
                    frame,
                    animation.velocities().at(frame, 0),
                    animation.velocities().at(frame, 1));
            if (positions.size() > 0) {
                int row = Math.min(frame, positions.size() - 1);
                clip.span(frame, positions.at(row, 1), positions.at(row, 1) + positions.at(row, 0));
            }
        }
        NumberRowsValue heights = animation.heights();
        return withEffects(
                clip.withPelvis(IntStream.range(0, heights.size()).mapToDouble(frame -> heights.at(frame, 0))),
                animation);
    }

    /** How many of its clip's frames play before the animation can be cancelled. */
    static int atomicFrames(Animation animation, AnimationClip clip) {
        return Math.min(animation.atomic().end().or(clip.frames()), clip.frames() - 1) + 1;
    }

    /** Adds an animation's effects other than moving the body. */
    static AnimationClip.Builder withEffects(AnimationClip.Builder clip, Animation animation) {
        for (SelfDamage damage : animation.selfDamage()) {
            clip.hurting(damage.frame().or(0), damage.points().or(0));
        }
        if (animation.flags().has(AnimationFlag.Invulnerable)) {
            clip.invulnerable(0, Integer.MAX_VALUE);
        } else {
            clip.invulnerable(
                    animation.invulnerable().start().or(0),
                    animation.invulnerable().length().or(0));
        }
        return clip.endingTurned(animation.finalRotation().or(0))
                .pausing(
                        animation.pause().soft().or(0), animation.pause().hard().or(0))
                .droppingWeapon(animation.flags().has(AnimationFlag.DropWeapon))
                .droppingShield(animation.flags().has(AnimationFlag.DisableShield));
    }
}

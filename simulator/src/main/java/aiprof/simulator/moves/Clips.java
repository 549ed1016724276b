package aiprof.simulator.moves;

import aiprof.model.game.AnimationFlag;
import aiprof.model.game.AnimationState;
import aiprof.model.game.AnimationType;
import aiprof.model.moves.AnimationLibrary;
import aiprof.model.moves.Stance;
import aiprof.model.moves.Stances;
import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.animation.SelfDamage;
import aiprof.model.value.Series;
import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.assumed.Premises;
import aiprof.simulator.core.Clip;
import java.util.Optional;

/** Turns animations into clips. */
public final class Clips {
    private Clips() {}

    /** The clip of the animation that a lookup finds; empty if there is none, or its length is unknown. */
    public static Optional<Clip> find(
            AnimationLibrary library,
            AnimationType type,
            AnimationState from,
            Stance usualStance,
            Assumptions assumptions) {
        return library.find(type, from)
                .filter(Clips::hasFrames)
                .map(animation ->
                        of(animation, usualStance, assumptions.premises()).build());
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
    static Clip.Builder of(Animation animation, Stance usualStance, Premises premises) {
        int frames = animation.frameCount();
        Series positions = animation.positions();
        Stance end =
                animation.lookup().toState().constant().flatMap(Stances::of).orElse(usualStance);
        Clip.Builder clip =
                Clip.lasting(frames, positions.size() > 0 ? 0 : premises.get(Assumption.BODY_HEIGHT), end, premises);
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
        return withEffects(clip, animation);
    }

    /** Adds an animation's effects other than moving the body. */
    static Clip.Builder withEffects(Clip.Builder clip, Animation animation) {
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
        return clip.pausing(
                        animation.pause().soft().or(0), animation.pause().hard().or(0))
                .droppingShield(animation.flags().has(AnimationFlag.DisableShield));
    }
}

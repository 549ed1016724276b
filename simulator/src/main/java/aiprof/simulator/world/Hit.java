package aiprof.simulator.world;

import org.jspecify.annotations.Nullable;

/** A blow, shot or blast to pass to {@link Body#take}. The code that deals it reuses one instance. */
public final class Hit {
    @Nullable
    Body attacker;

    DamageSource source = DamageSource.BLOW;
    int damage;
    double pushX;
    double pushZ;
    HitReaction reaction = HitReaction.TWITCH;
    int frames;
    int stunFrames;

    @Nullable
    AnimationClip clip;

    /** Resets this hit, with no knockback and no reaction. */
    public Hit by(Body dealer, DamageSource kind, int hitPoints) {
        attacker = dealer;
        source = kind;
        damage = Math.max(0, hitPoints);
        clip = null;
        return pushing(0, 0).causing(HitReaction.TWITCH, 0, 0);
    }

    /** Sets the knockback, in world units. */
    public Hit pushing(double x, double z) {
        pushX = SimMath.within(x, HitReactionResolver.LARGEST_PUSH);
        pushZ = SimMath.within(z, HitReactionResolver.LARGEST_PUSH);
        return this;
    }

    /**
     * Sets the reaction.
     *
     * @param length the frames of a block, stun or stagger
     * @param stun the frames for which the victim can neither block nor act, whatever it plays
     */
    public Hit causing(HitReaction kind, int length, int stun) {
        reaction = kind;
        frames = length;
        stunFrames = stun;
        return this;
    }

    /** Names the victim's animation for a flinch or a knockdown, in place of its usual one. */
    public Hit playing(@Nullable AnimationClip animation) {
        clip = animation;
        return this;
    }
}

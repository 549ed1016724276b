package aiprof.simulator.world;

import aiprof.model.mechanics.moves.Stance;
import aiprof.simulator.world.assumption.Assumption;
import org.jspecify.annotations.Nullable;

/** The animation that a body is playing, and the timers that keep it from acting: stun, daze and pause. */
public final class AnimationPlayback {
    private final Body body;
    private final BodySpec.Traits traits;
    private final BodySpec.Movements movements;

    private @Nullable AnimationClip clip;
    private int played;
    private int length;
    private int serial;
    private int reels;
    private int lostToClip;
    private @Nullable AnimationClip queued;
    private BodyActivity queuedActivity = BodyActivity.FREE;
    private int queuedAtomicFrames;
    private int atomicFrames;
    private int stunFrames;
    private int dazeFrames;
    private int dazedFrame;
    private int idleSince;
    private @Nullable AnimationClip pausedClip;
    private int pauseFrames;
    private int hardPauseFrames;
    private boolean stayingDown;

    /** Whether the clip is a stun, stagger or block, which lasts only as long as its timer. */
    private boolean timed;

    @Nullable
    Body thrower;

    AnimationPlayback(Body body, BodySpec bodySpec) {
        this.body = body;
        traits = bodySpec.traits();
        movements = bodySpec.movements();
    }

    /** Null while the body stands, runs, jumps or lies. */
    public @Nullable AnimationClip clip() {
        return clip;
    }

    /** How many frames of the clip have played. The index of the current frame is one less. */
    public int played() {
        return played;
    }

    /** Changes whenever a clip starts, which tells two plays of one clip apart. */
    public int serial() {
        return serial;
    }

    /** How often it has been made to flinch, stagger or fall in this duel, or been thrown. */
    public int reels() {
        return reels;
    }

    /** The hit points that the body has lost to its latest clip so far. */
    public int lostToClip() {
        return lostToClip;
    }

    /** Whether an animation has been ordered in this frame. */
    public boolean hasQueued() {
        return queued != null;
    }

    /** Whether it is in hit stun, and so can neither block nor act. */
    public boolean isStunned() {
        return stunFrames > 0;
    }

    /** Whether a daze, or an animation that cannot be cancelled, leaves its mind nothing to decide in this frame. */
    public boolean isLocked() {
        return played < atomicFrames || dazeFrames > 0;
    }

    /** For how many frames, this one included, it stays {@link #isLocked locked} at least, unless it is hit. */
    public int lockedFrames() {
        return clip == null ? dazeFrames : Math.min(atomicFrames, length) - played;
    }

    public boolean isDazed() {
        return dazeFrames > 0;
    }

    /** Whether it is in the pause after an animation, in which it can only stand, crouch and block. */
    public boolean isPausing() {
        return pauseFrames > 0;
    }

    /** Whether the pause that it is in is this clip's. */
    public boolean pausesAfter(AnimationClip ended) {
        return pauseFrames > 0 && pausedClip == ended;
    }

    /** Whether the pause rules out the block animation too. A blow is stopped all the same. */
    boolean isInHardPause() {
        return hardPauseFrames > 0;
    }

    /** Whether the idle animation of a body that plays no other begins again on this frame. */
    public boolean restartsIdleLoop() {
        int frames = movements.stand().frames();
        int loop = frames > 1 ? frames : body.fight().assumptions().useWhole(Assumption.STALL_FRAMES);
        return (body.fight().frame() - idleSince) % Math.max(1, loop) == 0;
    }

    /** Who is throwing it, if anyone. */
    public @Nullable Body thrower() {
        return thrower;
    }

    /** Keeps a lying body down for this frame. Otherwise it gets up as soon as its daze is over. */
    public void stayDown() {
        stayingDown = true;
    }

    /** The clip that currently determines the body's height. */
    public AnimationClip shape() {
        if (clip != null) {
            return clip;
        }
        AnimationClip pose = movements.stand();
        if (body.stance == Stance.PRONE) {
            pose = movements.lie();
        } else if (body.stance.isCrouching()) {
            pose = movements.crouch();
        }
        pose.usedAssumptions().rely();
        return pose;
    }

    /** The current frame of {@link #shape()}. */
    public int shapeFrame() {
        return clip == null ? 0 : Math.max(0, Math.min(played, clip.frames()) - 1);
    }

    boolean isInvulnerable() {
        return clip != null && clip.isInvulnerable(shapeFrame());
    }

    void reset() {
        stop(BodyActivity.FREE);
        queued = null;
        serial = 0;
        reels = 0;
        pauseFrames = 0;
        hardPauseFrames = 0;
        stayingDown = false;
        stunFrames = 0;
        dazeFrames = 0;
    }

    void clearStuns() {
        stunFrames = 0;
        cutDazeShort();
    }

    /** A hit leaves one frame of a daze. The daze is drawn after the frame of its knockdown, so hits on that frame do not. */
    public void cutDazeShort() {
        if (dazeFrames > 1 && dazedFrame != body.fight().frame()) {
            dazeFrames = 1;
            body.wakeUp().wake();
        }
    }

    /** Makes the clip that has just been forced on it one that the next hit ends. */
    void holdByTimer() {
        timed = true;
    }

    /** Leaves a stun, stagger or block animation at once. */
    void leaveTimedClip() {
        if (clip != null && timed) {
            stop(BodyActivity.FREE);
        }
    }

    void queue(AnimationClip next, BodyActivity kind, int atomic) {
        queued = next;
        queuedAtomicFrames = atomic;
        queuedActivity = kind;
    }

    void force(AnimationClip next, BodyActivity kind, int frames, int stun) {
        start(next, kind);
        length = frames;
        atomicFrames = frames;
        stunFrames = stun;
        timed = kind == BodyActivity.STAGGERING || kind == BodyActivity.BLOCKING;
        reels += kind.isReeling() ? 1 : 0;
        if (kind == BodyActivity.FALLING || kind == BodyActivity.THROWN) {
            dazedFrame = body.fight().frame();
            dazeFrames = next.endStance() == Stance.PRONE
                    ? body.randomStreams().between(RandomPurpose.DAZE, traits.dazedMinFrames(), traits.dazedMaxFrames())
                    : 0;
        }
    }

    void die() {
        stop(BodyActivity.DEAD);
        queued = null;
        body.stance = Stance.PRONE;
    }

    /** Runs the timers, and ends a clip that has played its last frame. */
    void tick() {
        if ((stunFrames | pauseFrames) != 0) {
            stunFrames = Math.max(0, stunFrames - 1);
            pauseFrames = Math.max(0, pauseFrames - 1);
            hardPauseFrames = Math.max(0, hardPauseFrames - 1);
        }
        if (clip != null) {
            if (played >= length) {
                finish(clip);
            }
        } else if (dazeFrames > 0) {
            dazeFrames--;
        }
    }

    void advance() {
        if (queued != null) {
            giveWay();
            start(queued, queuedActivity);
            atomicFrames = queuedAtomicFrames;
        } else if (body.activity == BodyActivity.LYING) {
            if (dazeFrames <= 0 && stunFrames <= 0 && !stayingDown) {
                start(movements.getUp(), BodyActivity.GETTING_UP);
            }
            stayingDown = false;
        }
        Locomotion locomotion = body.locomotion();
        if (clip != null) {
            if (body.activity == BodyActivity.BLOCKING || body.activity == BodyActivity.GESTURING) {
                locomotion.turn();
            }
            playFrame(clip);
        } else if (body.activity == BodyActivity.FREE && stunFrames <= 0) {
            locomotion.turn();
            if (!locomotion.isAirborne()) {
                locomotion.step(pauseFrames <= 0);
            }
        }
    }

    /** Landing ends any action that the body itself started in the air. */
    void land() {
        if (body.stance.isJumping()) {
            giveWay();
            force(movements.landing(), BodyActivity.GESTURING, movements.landingFrames(), stunFrames);
        }
    }

    /** The clip is about to be replaced by one that is no reaction to a hit. */
    private void giveWay() {
        if (clip != null) {
            clip.applyFinalRotation(body);
        }
    }

    private void start(AnimationClip next, BodyActivity kind) {
        next.usedAssumptions().rely();
        clip = next;
        body.activity = kind;
        played = 0;
        timed = false;
        atomicFrames = 0;
        lostToClip = 0;
        length = next.frames();
        serial++;
        queued = null;
        thrower = null;
        pauseFrames = 0;
        hardPauseFrames = 0;
        body.stance = next.endStance();
        body.locomotion().interrupt();
        if (next.dropsWeapon()) {
            body.hold(HeldWeaponType.EMPTY);
        }
        if (next.leaps()) {
            body.locomotion().leap(0, 0);
        }
    }

    private void playFrame(AnimationClip playing) {
        int frame = played++;
        if (frame >= playing.frames()) {
            return;
        }
        double left = playing.leftStep(frame);
        double forward = playing.forwardStep(frame);
        if (left != 0 || forward != 0) {
            body.travel(body.worldX(left, forward), body.worldZ(left, forward));
        }
        int damage = playing.selfDamage(frame);
        if (damage > 0) {
            damage =
                    thrower != null ? (int) (damage * thrower.healthAndShields().overpower()) : damage;
            DamageSource source = thrower != null ? DamageSource.THROW : DamageSource.OWN_MOVE;
            lostToClip += body.healthAndShields().lose(thrower != null ? thrower : body, source, damage);
        }
    }

    private void finish(AnimationClip ended) {
        ended.applyFinalRotation(body);
        pausedClip = ended;
        hardPauseFrames = ended.hardPause();
        pauseFrames = Math.max(ended.softPause(), hardPauseFrames);
        if (body.stance.isJumping() && !body.locomotion().isAirborne()) {
            body.stance = Stance.STAND;
        }
        stop(body.stance == Stance.PRONE ? BodyActivity.LYING : BodyActivity.FREE);
    }

    private void stop(BodyActivity next) {
        clip = null;
        idleSince = body.fight().frame();
        atomicFrames = 0;
        thrower = null;
        body.activity = next;
    }
}

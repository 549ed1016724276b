package aiprof.simulator.world;

import aiprof.model.mechanics.moves.Stance;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.terrain.Terrain;
import aiprof.simulator.world.terrain.Vec2;

/** One fighter's body. Every kind of mind drives the same body, through {@link #locomotion()} and {@link #play}. */
public final class Body extends BodyPose {
    private static final double TOUCHING_RADII = 2.5;
    private static final double TOUCHING_MARGIN = 0.1;
    private static final double ANKLE_HEIGHT = 0.5;

    private static final double PUSH_SPENT = 0.07;
    private static final double LEAST_PUSH = 0.1;
    private static final double ROUNDING = 1e-9;
    private static final int RECENT_FRAMES = 4;
    private static final int FADE_FRAMES = 90;

    private final Fight fight;
    private final int index;
    private final int side;
    private final BodySpec bodySpec;
    private final Locomotion locomotion;
    private final HealthAndShields healthAndShields;
    private final AnimationPlayback playback;
    private final WakeUp wakeUp;
    private final RandomStreams randomStreams = new RandomStreams();
    private Mind mind = Mind.IDLE;
    private HeldWeaponType heldWeaponType = HeldWeaponType.EMPTY;
    private double pushX;
    private double pushZ;

    private double ownVelocityX;
    private double ownVelocityZ;
    private int invisibleFrom;
    private int invisibleUntil;
    private boolean waiting;
    boolean reserve;
    /** Whether it touched a wall or another body in the last frame. */
    boolean obstructed;

    Stance stance = Stance.STAND;
    BodyActivity activity = BodyActivity.FREE;

    Body(Fight fight, int index, int side, BodySpec bodySpec) {
        this.fight = fight;
        this.index = index;
        this.side = side;
        this.bodySpec = bodySpec;
        wakeUp = fight.newWakeUp();
        locomotion = new Locomotion(this, bodySpec);
        healthAndShields = new HealthAndShields(this, bodySpec.traits());
        playback = new AnimationPlayback(this, bodySpec);
    }

    /**
     * Whether no obstacle separates two bodies. Two that touch at a corner have no room to walk, but can still fight.
     */
    public boolean canGetAt(Body other) {
        Terrain terrain = fight.terrain();
        return terrain.canWalk(x(), z(), other.x(), other.z())
                || (distanceTo(other) <= TOUCHING_RADII * fight.assumptions().use(Assumption.BODY_RADIUS)
                        && terrain.canSee(x(), ANKLE_HEIGHT, z(), other.x(), ANKLE_HEIGHT, other.z()));
    }

    /** Whether the two bodies are as close as they can come by their own movement. */
    public boolean touches(Body other) {
        return distanceTo(other) <= fight.touchingDistance() + TOUCHING_MARGIN;
    }

    public Fight fight() {
        return fight;
    }

    /** Its place in the order that the fighters were added, which is the same in every duel. */
    public int index() {
        return index;
    }

    /** 0 for side A, 1 for side B. */
    public int side() {
        return side;
    }

    public BodySpec bodySpec() {
        return bodySpec;
    }

    public Locomotion locomotion() {
        return locomotion;
    }

    public HealthAndShields healthAndShields() {
        return healthAndShields;
    }

    public AnimationPlayback playback() {
        return playback;
    }

    public RandomStreams randomStreams() {
        return randomStreams;
    }

    public Mind mind() {
        return mind;
    }

    /** When its mind next has to think. A hit, a landing, a change of weapon and anyone's death wake it. */
    public WakeUp wakeUp() {
        return wakeUp;
    }

    public void setMind(Mind driver) {
        mind = driver;
    }

    public HeldWeaponType heldWeaponType() {
        return heldWeaponType;
    }

    /** Sets the held weapon type. Every duel starts unarmed, so an armed mind calls this when it is reset. */
    public void hold(HeldWeaponType held) {
        heldWeaponType = held;
        wakeUp.wake();
    }

    /** While an animation plays, this is the stance that it ends in. */
    public Stance stance() {
        return stance;
    }

    public BodyActivity activity() {
        return activity;
    }

    public boolean isAlive() {
        return activity != BodyActivity.DEAD;
    }

    /** Whether it is a reinforcement that has not been called. It is then neither alive nor a corpse. */
    public boolean isWaiting() {
        return waiting;
    }

    /** Whether it is on its feet with no animation or stun to wait for, so it can shoot and move. */
    public boolean isFree() {
        return activity == BodyActivity.FREE && !playback.isStunned();
    }

    /** Whether it is falling, being thrown or lying. */
    public boolean isDown() {
        return stance == Stance.PRONE;
    }

    /** Whether it is stretched out on the floor. */
    public boolean isLying() {
        return stance == Stance.PRONE && activity != BodyActivity.FALLING && activity != BodyActivity.THROWN;
    }

    public boolean isInvulnerable() {
        return healthAndShields.isSuperShielded() || playback.isInvulnerable();
    }

    /** Makes it invisible for so many frames from now. */
    public void turnInvisible(int frames) {
        invisibleFrom = isInvisible() && fight.frame() > 0 ? invisibleFrom : fight.frame();
        invisibleUntil = fight.frame() + frames;
    }

    /** Whether it has been invisible for long enough that nobody can see it. */
    public boolean isHidden() {
        return isInvisible() && fight.frame() - invisibleFrom >= FADE_FRAMES;
    }

    private void putOnCloak() {
        turnInvisible(bodySpec.traits().invisibleFrames());
        if (isInvisible()) {
            invisibleFrom = fight.frame() - fight.assumptions().useWhole(Assumption.CLOAK_HEAD_START);
        }
    }

    private boolean isInvisible() {
        return fight.frame() < invisibleUntil;
    }

    /** The height of its lowest point above the floor. */
    public double bottom() {
        return y + playback.shape().bottom(playback.shapeFrame());
    }

    /** The height of its highest point above the floor. */
    public double top() {
        return y + playback.shape().top(playback.shapeFrame());
    }

    /**
     * Gives the velocity that a melee AI expects it to keep: the mean of its animation's last frames, and so without
     * knockback. Only while it touches a wall or a body does its real movement count.
     */
    public Vec2 expectedVelocity(Vec2 result) {
        AnimationClip clip = playback.clip();
        if (obstructed) {
            result.set(velocityX, velocityZ);
        } else if (clip == null || locomotion.isAirborne()) {
            result.set(ownVelocityX, ownVelocityZ);
        } else {
            int last = playback.shapeFrame() + 1;
            int first = Math.max(0, last - RECENT_FRAMES);
            double left = (clip.leftAfter(last) - clip.leftAfter(first)) / (last - first);
            double forward = (clip.forwardAfter(last) - clip.forwardAfter(first)) / (last - first);
            result.set(worldX(left, forward), worldZ(left, forward));
        }
        return result;
    }

    /** The knockback distance not yet applied, in units. */
    public double pendingPush() {
        return Vec2.length(pushX, pushZ);
    }

    /** Orders an animation, which starts when the bodies next move and replaces any that is playing. */
    public void play(AnimationClip clip, BodyActivity kind) {
        play(clip, kind, 0);
    }

    /** As {@link #play(AnimationClip, BodyActivity)}, for an animation whose first so many frames cannot be cancelled. */
    public void play(AnimationClip clip, BodyActivity kind, int atomicFrames) {
        playback.queue(clip, kind, atomicFrames);
    }

    /** Applies a hit at once: shields, damage, knockback and the reaction. Returns the hit points lost. */
    public int take(Hit hit) {
        Body attacker = hit.attacker;
        if (attacker == null || !isAlive() || healthAndShields.absorb(attacker, hit.source, hit.damage)) {
            return 0;
        }
        playback.clearStuns();
        playback.leaveTimedClip();
        int lost = healthAndShields.lose(attacker, hit.source, hit.damage);
        if (isAlive()) {
            push(hit.pushX, hit.pushZ);
            HitReactionResolver.apply(this, hit);
        }
        return lost;
    }

    /** Adds to the knockback. */
    public void push(double x, double z) {
        pushX += x;
        pushZ += z;
    }

    /** Starts the victim's throw animation at once. The clip's damage is credited to the thrower. */
    public void beThrown(Body thrower, AnimationClip clip) {
        force(clip, BodyActivity.THROWN, clip.frames(), 0);
        playback.thrower = thrower;
        pushX = 0;
        pushZ = 0;
        healthAndShields.lose(thrower, DamageSource.THROW, 0);
    }

    /** Moves as far along a step as the terrain allows. */
    public void travel(double stepX, double stepZ) {
        double fromX = position.x;
        double fromZ = position.z;
        fight.terrain().move(position, stepX, stepZ);
        velocityX += position.x - fromX;
        velocityZ += position.z - fromZ;
        obstructed |= Math.abs(position.x - fromX - stepX) + Math.abs(position.z - fromZ - stepZ) > ROUNDING;
    }

    void reset() {
        y = 0;
        velocityX = 0;
        velocityY = 0;
        velocityZ = 0;
        pushX = 0;
        pushZ = 0;
        ownVelocityX = 0;
        ownVelocityZ = 0;
        obstructed = false;
        putOnCloak();
        stance = Stance.STAND;
        heldWeaponType = HeldWeaponType.EMPTY;
        locomotion.reset();
        healthAndShields.reset();
        playback.reset();
    }

    void waitOutOfSight() {
        waiting = true;
        playback.die();
    }

    void arrive() {
        waiting = false;
        putOnCloak();
        stance = Stance.STAND;
        playback.reset();
    }

    /** Carries out this frame's orders. */
    void advance() {
        velocityX = 0;
        velocityY = 0;
        velocityZ = 0;
        obstructed = false;
        playback.advance();
        if (locomotion.isAirborne() && locomotion.fly()) {
            playback.land();
            wakeUp.wake();
        }
        locomotion.forgetOrders();
        ownVelocityX = velocityX;
        ownVelocityZ = velocityZ;
        if (pushX != 0 || pushZ != 0) {
            spendPush();
        }
        if (y == 0 && isAlive() && fight.terrain().isDrop(position.x, position.z)) {
            Body pusher = healthAndShields.lastAttacker();
            healthAndShields.lose(pusher != null ? pusher : this, DamageSource.FALL, healthAndShields.health());
        }
    }

    private void spendPush() {
        if (pushX * pushX + pushZ * pushZ < LEAST_PUSH * LEAST_PUSH) {
            pushX = 0;
            pushZ = 0;
            return;
        }
        travel(pushX * PUSH_SPENT, pushZ * PUSH_SPENT);
        pushX *= 1 - PUSH_SPENT;
        pushZ *= 1 - PUSH_SPENT;
    }

    void force(AnimationClip clip, BodyActivity kind, int frames, int stunFrames) {
        playback.force(clip, kind, frames, stunFrames);
        if (kind.isReeling()) {
            fight.listener().reeled(fight.frame(), index, kind);
        }
    }

    void die(Body killer) {
        playback.die();
        velocityX = 0;
        velocityY = 0;
        velocityZ = 0;
        fight.recordDeath(this, killer);
    }
}

package aiprof.simulator.world.gun;

import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FiredShot;
import aiprof.simulator.world.GunfightAndAiListener;
import aiprof.simulator.world.HeldWeaponType;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.aim.DirectionRotations;
import aiprof.simulator.world.aim.RecoilState;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.particle.WeaponResistance;
import aiprof.simulator.world.senses.BodyAimPoints;
import aiprof.simulator.world.senses.SoundPropagation;
import aiprof.simulator.world.senses.StimulusType;
import aiprof.simulator.world.terrain.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * The weapon in one fighter's hands, if any: where it points, its trigger, its cadence and its reloading. A mind aims it
 * and pulls the trigger on each frame that it wants to; the shot leaves after the bodies have moved.
 */
public final class Gun {
    /** An aim reaches 130 degrees to either side of the body. */
    private static final double WIDEST_AIM_COSINE = SimMath.cosDegrees(130);

    private static final int SOUND_INTERVAL = 30;

    /** A weapon, or none, with its rounds and its owner's spare loads. */
    public record Contents(@Nullable WeaponSpec weapon, int rounds, int clips, int cells) {}

    private final Body body;
    private final GunsAndProjectilesSimulation simulation;
    private final Ammunition ammunition = new Ammunition();
    private final GunParticles particles;
    private final GunTrigger trigger;
    private final RecoilState recoil = new RecoilState();
    private final Vec3 aim = new Vec3(0, 0, 1);
    private final Vec3 previousAim = new Vec3();
    private GunLoadout loadout = GunLoadout.UNARMED;
    private AnimationDurations durations = AnimationDurations.ASSUMED;
    private @Nullable WeaponSpec weapon;
    private double height;
    private boolean waitsOutReloads;

    private @Nullable AimTarget target;
    private @Nullable FiringModeSpec pulledMode;
    private @Nullable TrackedShot unreportedShot;

    /** The frames until a reload and the pause after it are over. */
    private int reloadFrames;

    /** The frames until a reload fills the gun. */
    private int fillFrames;

    private int reelsBeforeReload;
    private int lastShotFrame;
    private int lastSoundFrame;
    private int shots;

    Gun(Body body, GunsAndProjectilesSimulation simulation) {
        this.body = body;
        this.simulation = simulation;
        particles = new GunParticles(this, simulation.particles());
        trigger = new GunTrigger(this, particles);
    }

    /** Sets what the fighter starts every duel with. */
    public void equip(GunLoadout starting) {
        loadout = starting;
    }

    /** Sets reload times from the fighter's own animations. */
    public void timeBy(AnimationDurations animations) {
        durations = animations;
    }

    /** Makes each reload last until its animation ends, as the player's does. */
    public void waitOutReloads() {
        waitsOutReloads = true;
    }

    /** What its owner would carry into the next fight. A reload that is under way counts as finished. */
    public Contents contents() {
        return new Contents(
                weapon,
                weapon != null && fillFrames > 0 ? weapon.capacity() : ammunition.rounds(),
                ammunition.clips,
                ammunition.cells);
    }

    /** Replaces what its owner started this duel with. */
    public void restore(Contents carried) {
        hold(carried.weapon(), carried.rounds());
        ammunition.clips = carried.clips();
        ammunition.cells = carried.cells();
    }

    public Body body() {
        return body;
    }

    public @Nullable WeaponSpec weapon() {
        return weapon;
    }

    public Ammunition ammunition() {
        return ammunition;
    }

    /** Whether it holds a weapon that has rounds in it, or that its owner expects to reload. */
    public boolean isUsable() {
        return weapon != null && (ammunition.covers(1) || reloadFrames > 0 || expectsToReload(weapon));
    }

    private boolean expectsToReload(WeaponSpec held) {
        return ammunition.hasSpareFor(held)
                && (durations.canReload(held)
                        || !(body.mind().isPlayer()
                                || body.fight().assumptions().isOn(Assumption.GIVE_UP_EMPTY_GUN)));
    }

    /** Whether it has a spare load for a weapon, and an animation to reload that with. */
    public boolean canReload(WeaponSpec held) {
        return ammunition.hasSpareFor(held) && durations.canReload(held);
    }

    /** Whether the last shot's delay is over and no reload is under way. */
    public boolean isReady() {
        return framesUntilReady(true) == 0;
    }

    /** The frames until a reload is over, and if asked the last shot's delay too. */
    public int framesUntilReady(boolean withShotDelay) {
        return Math.max(0, Math.max(reloadFrames, withShotDelay ? trigger.cooldown() : 0) - 1);
    }

    /** Whether it has fired and the trigger has been down since. */
    public boolean isFiring() {
        return trigger.hasFired();
    }

    /** Whether the trigger is down, as it is from before a delayed first shot until the real release. */
    public boolean isTriggerDown() {
        return trigger.isDown();
    }

    public boolean isReloading() {
        return reloadFrames > 0;
    }

    public int lastShotFrame() {
        return lastShotFrame;
    }

    /** The shots fired in this duel. */
    public int shots() {
        return shots;
    }

    /** The unit direction that the shooter points it in, before recoil. Not to be changed. */
    public Vec3 aim() {
        return aim;
    }

    /** Gives the unit direction that it points in, with recoil. */
    public Vec3 barrel(Vec3 result) {
        result.set(aim);
        if (recoil.pitch() > 0) {
            DirectionRotations.pitchUp(result, recoil.pitch());
        }
        return result;
    }

    /** Gives the point that shots start from. */
    public Vec3 position(Vec3 result) {
        double y = body.y() + height;
        return result.set(body.x(), BodyAimPoints.isUpright(body) ? y : Math.min(y, body.top()), body.z());
    }

    /** Points the gun where the body faces, as when it is first raised. */
    public void level() {
        aim.set(body.facingX(), 0, body.facingZ());
    }

    /** Gives the unit axis of its firing spread. */
    public Vec3 spreadAxis(WeaponSpec held, Vec3 result) {
        return particles.toWorld(held.spread().direction(), result);
    }

    /** Turns the gun towards a unit direction by at most the angle, within the body's aiming arc. */
    public void turnTowards(Vec3 goal, double radians) {
        previousAim.set(aim);
        DirectionRotations.turnTowards(aim, goal, radians);
        if (body.forwardPart(aim.x, aim.z) < WIDEST_AIM_COSINE) {
            aim.set(previousAim);
        }
    }

    /** Holds the trigger down for this frame. On an empty weapon that starts a reload. */
    public void pull(FiringModeSpec mode, AimTarget at) {
        pulledMode = mode;
        target = at;
        particles.setInaccuracy(at.inaccuracy);
    }

    /** Starts a reload if it can, and spends the spare load at once. The rounds left are lost. Returns whether it did. */
    public boolean reload() {
        if (weapon == null || reloadFrames > 0 || !canReload(weapon)) {
            return false;
        }
        Fight fight = body.fight();
        ammunition.spendSpare(weapon);
        fillFrames = Math.max(1, durations.reloadFrames(weapon, fight.assumptions()));
        reloadFrames = fillFrames + weapon.pauseAfterReload();
        if (waitsOutReloads) {
            reloadFrames = Math.max(
                    reloadFrames,
                    durations.frames(weapon.reloadAnimation(), Assumption.RELOAD_FRAMES, fight.assumptions()));
        }
        reelsBeforeReload = body.playback().reels();
        trigger.release();
        fight.listener().did(fight.frame(), body.index(), AiEventType.RELOADED, GunfightAndAiListener.NOBODY);
        return true;
    }

    /** Leaves the weapon on the floor. */
    public void drop() {
        if (weapon != null) {
            simulation.floor().place(weapon, ammunition.rounds(), body.x(), body.z());
            hold(null, 0);
        }
    }

    /** Takes a weapon from the floor, and leaves its own there. */
    public void pickUp(FloorGun found) {
        WeaponSpec taken = found.weapon();
        int rounds = found.rounds();
        simulation.floor().remove(found);
        drop();
        hold(taken, rounds);
        Fight fight = body.fight();
        fight.listener().did(fight.frame(), body.index(), AiEventType.PICKED_UP_GUN, GunfightAndAiListener.NOBODY);
    }

    WeaponResistance weaponResistance() {
        return loadout.armour();
    }

    void reset() {
        WeaponSpec starting = loadout.weapon();
        ammunition.reset(loadout);
        trigger.reset();
        long rounds = starting == null ? 0 : (long) starting.capacity() * loadout.loadPercent() / 100;
        hold(starting, (int) Math.min(rounds, ProfileValueReader.FOR_EVER));
        shots = 0;
        lastSoundFrame = SimMath.LONG_AGO;
    }

    void hold(@Nullable WeaponSpec taken, int rounds) {
        trigger.release();
        trigger.reset();
        particles.attach(taken);
        weapon = taken;
        ammunition.setRounds(rounds);
        body.hold(taken == null ? HeldWeaponType.EMPTY : taken.heldWeaponType());
        if (taken != null) {
            body.fight().wakeUpOf(simulation).wake();
            height = body.fight().assumptions().use(Assumption.MUZZLE_HEIGHT);
        }
        recoil.reset();
        level();
        pulledMode = null;
        reloadFrames = 0;
        fillFrames = 0;
        lastShotFrame = SimMath.LONG_AGO;
    }

    /** Advances the held weapon by one frame. */
    void advance(WeaponSpec held) {
        trigger.coolDown();
        if (reloadFrames > 0) {
            continueReload(held);
        }
        if (pulledMode != null || trigger.isDown()) {
            trigger.operate(held, pulledMode, reloadFrames == 0 && body.isFree());
            pulledMode = null;
        }
        particles.advance();
        if (unreportedShot != null) {
            report(unreportedShot);
        }
        recoil.advance(held.recoil(), trigger.cooldown() > 0);
    }

    /** The trigger was pulled with too little ammunition for a shot. */
    void dryFire() {
        if (weapon != null && ammunition.rounds() == 0 && frame() - lastShotFrame >= weapon.pauseBeforeReload()) {
            reload();
        }
    }

    /** Counts the ammunition that was just spent as a shot. All that is spent in one frame is the same shot. */
    void beginShot(FiringModeSpec mode, FiringModeEffects effects) {
        if (unreportedShot != null || target == null) {
            return;
        }
        shots++;
        lastShotFrame = frame();
        effects.premises().rely();
        unreportedShot = simulation.errors().open(body, target, effects.flight());
        FiredShot shot = unreportedShot.inFlight.shot;
        shot.mode = mode.index();
        particles.locate(effects.first(), shot.muzzle, shot.direction);
        shot.trackingError = aim.distance(target.goal) * shot.range;
        shot.recoilError = recoil.pitch() * shot.range;
        particles.creditTo(unreportedShot.inFlight);
        if (frame() - lastSoundFrame >= SOUND_INTERVAL) {
            lastSoundFrame = frame();
            SoundPropagation.emitClash(StimulusType.GUNFIRE, mode.soundRadius(), body, body, target.target);
        }
    }

    void kick(WeaponSpec held) {
        recoil.shoot(held.recoil(), target == null ? 0 : target.recoilCompensation);
    }

    /** A shot is reported once its emitters have had their turn, which is when its cone error is known. */
    private void report(TrackedShot tracked) {
        unreportedShot = null;
        FiredShot shot = tracked.inFlight.shot;
        shot.coneError = shot.range * tracked.inFlight.firstStray();
        body.fight().listener().shotFired(frame(), shot);
        reportIfDry();
    }

    /** Reeling cancels a reload. If the gun is not yet full, the spare load is lost. */
    private void continueReload(WeaponSpec held) {
        if (fillFrames > 0 && body.playback().reels() != reelsBeforeReload) {
            fillFrames = 0;
            reloadFrames = 0;
            reportIfDry();
            return;
        }
        reloadFrames--;
        if (fillFrames > 0 && --fillFrames == 0) {
            ammunition.setRounds(held.capacity());
        }
    }

    private void reportIfDry() {
        if (!isUsable()) {
            body.fight().listener().did(frame(), body.index(), AiEventType.RAN_DRY, GunfightAndAiListener.NOBODY);
        }
    }

    private int frame() {
        return body.fight().frame();
    }
}

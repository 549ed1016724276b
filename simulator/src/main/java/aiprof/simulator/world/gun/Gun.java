package aiprof.simulator.world.gun;

import aiprof.model.profile.game.WeaponFlag;
import aiprof.simulator.world.AiEvent;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.CombatListener;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.HeldWeaponType;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.aim.DirectionRotations;
import aiprof.simulator.world.aim.RecoilState;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.senses.BodyAimPoints;
import aiprof.simulator.world.senses.SoundPropagation;
import aiprof.simulator.world.senses.Stimulus;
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

    private final Body body;
    private final GunSimulation simulation;
    private final Ammunition ammunition = new Ammunition();
    private final RecoilState recoil = new RecoilState();
    private final Vec3 aim = new Vec3(0, 0, 1);
    private final Vec3 previousAim = new Vec3();
    private GunLoadout loadout = GunLoadout.UNARMED;
    private AnimationDurations durations = AnimationDurations.ASSUMED;
    private @Nullable WeaponSpec weapon;
    private double height;
    private boolean repeats;

    private @Nullable AimTarget target;
    private @Nullable FiringModeSpec pulledMode;
    private @Nullable FiringModeSpec heldMode;
    private boolean firing;
    private int windUp;
    private int heldFrames;
    private int cooldown;
    private int reloadFrames;
    private int lastShotFrame;
    private int lastSoundFrame;
    private int shots;

    Gun(Body body, GunSimulation simulation) {
        this.body = body;
        this.simulation = simulation;
    }

    /** Sets what the fighter starts every duel with. */
    public void equip(GunLoadout starting) {
        loadout = starting;
    }

    /** Sets reload times from the fighter's own animations. */
    public void timeBy(AnimationDurations animations) {
        durations = animations;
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

    /** Whether it holds a weapon that has rounds in it or can be reloaded. */
    public boolean isUsable() {
        return weapon != null && (ammunition.rounds() > 0 || reloadFrames > 0 || ammunition.canReload(weapon));
    }

    /** Whether the last shot's delay is over and no reload is under way. */
    public boolean isReady() {
        return framesUntilReady(true) == 0;
    }

    /** The frames until a reload is over, and if asked the last shot's delay too. */
    public int framesUntilReady(boolean withShotDelay) {
        return Math.max(reloadFrames, withShotDelay ? cooldown - 1 : 0);
    }

    /** Whether it has fired and the trigger has been down since. */
    public boolean isFiring() {
        return firing;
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
    }

    /** Starts a reload if there is a spare load, discarding the rounds left. Returns whether it did. */
    public boolean reload() {
        if (weapon == null || reloadFrames > 0 || !ammunition.canReload(weapon)) {
            return false;
        }
        Fight fight = body.fight();
        int animation = durations.frames(weapon.reloadAnimation(), Assumption.RELOAD_FRAMES, fight.assumptions());
        reloadFrames = Math.max(1, animation + weapon.pauseAfterReload());
        release();
        fight.listener().did(fight.frame(), body.index(), AiEvent.RELOADED, CombatListener.NOBODY);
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
        fight.listener().did(fight.frame(), body.index(), AiEvent.PICKED_UP_GUN, CombatListener.NOBODY);
    }

    WeaponResistance weaponResistance() {
        return loadout.armour();
    }

    double pitch() {
        return recoil.pitch();
    }

    void reset() {
        WeaponSpec starting = loadout.weapon();
        ammunition.reset(loadout);
        long rounds = starting == null ? 0 : (long) starting.capacity() * loadout.loadPercent() / 100;
        hold(starting, (int) Math.min(rounds, ProfileValueReader.FOR_EVER));
        shots = 0;
        lastSoundFrame = SimMath.LONG_AGO;
    }

    void hold(@Nullable WeaponSpec taken, int rounds) {
        weapon = taken;
        ammunition.setRounds(rounds);
        body.hold(taken == null ? HeldWeaponType.EMPTY : taken.heldWeaponType());
        if (taken != null) {
            body.fight().wakeUpOf(simulation).wake();
            height = body.fight().assumptions().use(Assumption.MUZZLE_HEIGHT);
            repeats = taken.has(WeaponFlag.Automatic) || taken.has(WeaponFlag.DrainAmmo);
        }
        recoil.reset();
        release();
        level();
        pulledMode = null;
        cooldown = 0;
        reloadFrames = 0;
        lastShotFrame = SimMath.LONG_AGO;
    }

    /** Advances the held weapon by one frame. */
    void advance(WeaponSpec held) {
        cooldown = cooldown > 0 ? cooldown - 1 : 0;
        if (pulledMode != null || heldMode != null || reloadFrames > 0) {
            operate(held);
        }
        recoil.advance(held.recoil(), cooldown > 0);
    }

    private void operate(WeaponSpec held) {
        FiringModeSpec mode = pulledMode != null || heldFrames <= 0 ? pulledMode : heldMode;
        pulledMode = null;
        if (reloadFrames > 0) {
            continueReload(held);
        } else if (mode != null && target != null && body.isFree()) {
            work(held, mode, target);
        } else {
            release();
        }
    }

    private void continueReload(WeaponSpec held) {
        if (body.isFree() && --reloadFrames == 0) {
            ammunition.reload(held);
        }
    }

    private void release() {
        heldMode = null;
        heldFrames = 0;
        firing = false;
    }

    private void work(WeaponSpec held, FiringModeSpec mode, AimTarget at) {
        FiringModeEffects firingModeEffects = mode.discharge();
        if (firingModeEffects == null || ammunition.rounds() < firingModeEffects.usedAmmo()) {
            release();
            if (ammunition.rounds() == 0 && cooldown == 0 && frame() - lastShotFrame >= held.pauseBeforeReload()) {
                reload();
            }
            return;
        }
        if (heldMode == null || heldMode.index() != mode.index()) {
            heldMode = mode;
            firing = false;
            windUp = firingModeEffects.windUp();
            heldFrames = firingModeEffects.heldFrames();
        }
        heldFrames = Math.max(0, heldFrames - 1);
        if (windUp > 0) {
            windUp--;
        } else if (cooldown == 0 && (!firing || repeats || held.has(WeaponFlag.AutoRelease))) {
            fire(held, mode, firingModeEffects, at);
        }
    }

    private void fire(WeaponSpec held, FiringModeSpec mode, FiringModeEffects firingModeEffects, AimTarget at) {
        firing = true;
        shots++;
        cooldown = firingModeEffects.shotDelay();
        windUp = repeats ? 0 : firingModeEffects.windUp();
        lastShotFrame = frame();
        ammunition.setRounds(ammunition.rounds() - firingModeEffects.usedAmmo());
        simulation.launch(this, mode.index(), firingModeEffects, at);
        recoil.shoot(held.recoil(), at.recoilCompensation);
        if (frame() - lastSoundFrame >= SOUND_INTERVAL) {
            lastSoundFrame = frame();
            SoundPropagation.emit(Stimulus.GUNFIRE, mode.soundRadius(), body, body);
        }
        if (!isUsable()) {
            body.fight().listener().did(frame(), body.index(), AiEvent.RAN_DRY, CombatListener.NOBODY);
        }
    }

    private int frame() {
        return body.fight().frame();
    }
}

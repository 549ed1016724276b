package aiprof.simulator.gun;

import aiprof.model.game.WeaponFlag;
import aiprof.simulator.aim.Bearings;
import aiprof.simulator.aim.Recoil;
import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Fight;
import aiprof.simulator.core.Hands;
import aiprof.simulator.core.Numbers;
import aiprof.simulator.events.CombatListener;
import aiprof.simulator.events.Deed;
import aiprof.simulator.math.Vec3;
import aiprof.simulator.senses.Anatomy;
import aiprof.simulator.senses.Sounds;
import aiprof.simulator.senses.Stimulus;
import org.jspecify.annotations.Nullable;

/**
 * The weapon in one fighter's hands, if any: where it points, its trigger, its cadence and its reloading. A mind aims it
 * and pulls the trigger on each frame that it wants to; the shot leaves after the bodies have moved.
 */
public final class Gun {
    /** An aim reaches 130 degrees to either side of the body. */
    private static final double WIDEST_AIM_COSINE = Numbers.cosDegrees(130);

    private static final int SOUND_INTERVAL = 30;

    private final Body body;
    private final Armoury armoury;
    private final Ammunition ammunition = new Ammunition();
    private final Recoil recoil = new Recoil();
    private final Vec3 aim = new Vec3(0, 0, 1);
    private final Vec3 previousAim = new Vec3();
    private Loadout loadout = Loadout.UNARMED;
    private Timings timings = Timings.ASSUMED;
    private @Nullable WeaponSpec weapon;
    private double height;
    private boolean repeats;

    private @Nullable Sighting sighting;
    private @Nullable ModeSpec pulledMode;
    private @Nullable ModeSpec heldMode;
    private boolean firing;
    private int windUp;
    private int heldFrames;
    private int cooldown;
    private int reloadFrames;
    private int lastShotFrame;
    private int lastSoundFrame;
    private int shots;

    Gun(Body body, Armoury armoury) {
        this.body = body;
        this.armoury = armoury;
    }

    /** Sets what the fighter starts every duel with. */
    public void equip(Loadout starting) {
        loadout = starting;
    }

    /** Sets reload times from the fighter's own animations. */
    public void timeBy(Timings animations) {
        timings = animations;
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
    int framesUntilReady(boolean withShotDelay) {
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
            Bearings.pitchUp(result, recoil.pitch());
        }
        return result;
    }

    /** Gives the point that shots start from. */
    public Vec3 position(Vec3 result) {
        double y = body.y() + height;
        return result.set(body.x(), Anatomy.isUpright(body) ? y : Math.min(y, body.top()), body.z());
    }

    /** Points the gun where the body faces, as when it is first raised. */
    public void level() {
        aim.set(body.facingX(), 0, body.facingZ());
    }

    /** Turns the gun towards a unit direction by at most the angle, within the body's aiming arc. */
    public void turnTowards(Vec3 goal, double radians) {
        previousAim.set(aim);
        Bearings.turnTowards(aim, goal, radians);
        if (body.forwardPart(aim.x, aim.z) < WIDEST_AIM_COSINE) {
            aim.set(previousAim);
        }
    }

    /** Holds the trigger down for this frame. On an empty weapon that starts a reload. */
    public void pull(ModeSpec mode, Sighting at) {
        pulledMode = mode;
        sighting = at;
    }

    /** Starts a reload if there is a spare load, discarding the rounds left. Returns whether it did. */
    public boolean reload() {
        if (weapon == null || reloadFrames > 0 || !ammunition.canReload(weapon)) {
            return false;
        }
        Fight fight = body.fight();
        int animation = timings.frames(weapon.reloadAnimation(), Assumption.RELOAD_FRAMES, fight.assumptions());
        reloadFrames = Math.max(1, animation + weapon.pauseAfterReload());
        release();
        fight.listener().did(fight.frame(), body.index(), Deed.RELOADED, CombatListener.NOBODY);
        return true;
    }

    /** Leaves the weapon on the floor. */
    public void drop() {
        if (weapon != null) {
            armoury.floor().place(weapon, ammunition.rounds(), body.x(), body.z());
            hold(null, 0);
        }
    }

    /** Takes a weapon from the floor, and leaves its own there. */
    public void pickUp(FloorGun found) {
        WeaponSpec taken = found.weapon();
        int rounds = found.rounds();
        armoury.floor().remove(found);
        drop();
        hold(taken, rounds);
        Fight fight = body.fight();
        fight.listener().did(fight.frame(), body.index(), Deed.PICKED_UP_GUN, CombatListener.NOBODY);
    }

    Armour armour() {
        return loadout.armour();
    }

    double pitch() {
        return recoil.pitch();
    }

    void reset() {
        WeaponSpec starting = loadout.weapon();
        ammunition.reset(loadout);
        long rounds = starting == null ? 0 : (long) starting.capacity() * loadout.loadPercent() / 100;
        hold(starting, (int) Math.min(rounds, Fields.FOR_EVER));
        shots = 0;
        lastSoundFrame = Numbers.LONG_AGO;
    }

    void hold(@Nullable WeaponSpec taken, int rounds) {
        weapon = taken;
        ammunition.setRounds(rounds);
        body.hold(taken == null ? Hands.EMPTY : taken.hands());
        if (taken != null) {
            body.fight().wake(armoury, 0);
            height = body.fight().assumptions().use(Assumption.MUZZLE_HEIGHT);
            repeats = taken.has(WeaponFlag.Automatic) || taken.has(WeaponFlag.DrainAmmo);
        }
        recoil.reset();
        release();
        level();
        pulledMode = null;
        cooldown = 0;
        reloadFrames = 0;
        lastShotFrame = Numbers.LONG_AGO;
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
        ModeSpec mode = pulledMode != null || heldFrames <= 0 ? pulledMode : heldMode;
        pulledMode = null;
        if (reloadFrames > 0) {
            continueReload(held);
        } else if (mode != null && sighting != null && body.isFree()) {
            work(held, mode, sighting);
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

    private void work(WeaponSpec held, ModeSpec mode, Sighting at) {
        Discharge discharge = mode.discharge();
        if (discharge == null || ammunition.rounds() < discharge.usedAmmo()) {
            release();
            if (ammunition.rounds() == 0 && cooldown == 0 && frame() - lastShotFrame >= held.pauseBeforeReload()) {
                reload();
            }
            return;
        }
        if (heldMode == null || heldMode.index() != mode.index()) {
            heldMode = mode;
            firing = false;
            windUp = discharge.windUp();
            heldFrames = discharge.heldFrames();
        }
        heldFrames = Math.max(0, heldFrames - 1);
        if (windUp > 0) {
            windUp--;
        } else if (cooldown == 0 && (!firing || repeats || held.has(WeaponFlag.AutoRelease))) {
            fire(held, mode, discharge, at);
        }
    }

    private void fire(WeaponSpec held, ModeSpec mode, Discharge discharge, Sighting at) {
        firing = true;
        shots++;
        cooldown = discharge.shotDelay();
        windUp = repeats ? 0 : discharge.windUp();
        lastShotFrame = frame();
        ammunition.setRounds(ammunition.rounds() - discharge.usedAmmo());
        armoury.launch(this, mode.index(), discharge, at);
        recoil.shoot(held.recoil(), at.recoilCompensation);
        if (frame() - lastSoundFrame >= SOUND_INTERVAL) {
            lastSoundFrame = frame();
            Sounds.emit(Stimulus.GUNFIRE, mode.soundRadius(), body, body);
        }
        if (!isUsable()) {
            body.fight().listener().did(frame(), body.index(), Deed.RAN_DRY, CombatListener.NOBODY);
        }
    }

    private int frame() {
        return body.fight().frame();
    }
}

package aiprof.simulator.world.gun;

import aiprof.model.mechanics.weapon.DamageAction;
import aiprof.model.mechanics.weapon.MuzzleTransform;
import aiprof.model.mechanics.weapon.ParticleEffect;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FiredShot;
import aiprof.simulator.world.FrameMechanic;
import aiprof.simulator.world.HeldWeaponType;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.WakeUp;
import aiprof.simulator.world.senses.BodyAimPoints;
import aiprof.simulator.world.terrain.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Every gun and projectile of a fight. */
public final class GunSimulation implements FrameMechanic {
    /** Limit on a shot's reported values, so that a broken field cannot turn a run's statistics into NaN. */
    private static final double FARTHEST = 1e6;

    private final Fight fight;
    private final FloorGuns floor = new FloorGuns();
    private final List<Gun> guns = new ArrayList<>();
    private final PredictionErrorTracker log;
    private final ParticleDamage particleDamage;
    private final ProjectileSimulation projectileSimulation;
    private final Vec3 forward = new Vec3();
    private final Vec3 left = new Vec3();
    private final Vec3 up = new Vec3();
    private final Vec3 scratch = new Vec3();
    private Gun[] seated = {};

    private GunSimulation(Fight fight) {
        this.fight = fight;
        var points = new BodyAimPoints(fight.assumptions());
        log = new PredictionErrorTracker(fight, points);
        particleDamage = new ParticleDamage(fight, points, body -> gun(body).weaponResistance());
        projectileSimulation = new ProjectileSimulation(fight, points, particleDamage);
    }

    /** Returns the fight's gun simulation, adding it on the first call. */
    public static GunSimulation of(Fight fight) {
        return fight.mechanic(GunSimulation.class, GunSimulation::new);
    }

    public Gun gun(Body body) {
        while (guns.size() <= body.index()) {
            guns.add(new Gun(fight.body(guns.size()), this));
        }
        return guns.get(body.index());
    }

    public FloorGuns floor() {
        return floor;
    }

    public ProjectileSimulation projectileSimulation() {
        return projectileSimulation;
    }

    /** Whether a shot has yet to reach its target. */
    public boolean hasShotsUnderWay() {
        return log.hasPending();
    }

    /** Deals weapon damage that no projectile carries, pushing the victim away from the attacker. */
    public void strike(Body attacker, Body victim, DamageAction damage) {
        particleDamage.strike(attacker, victim, damage, victim.x() - attacker.x(), victim.z() - attacker.z());
    }

    /** Sets off an effect that no gun fired, such as a thrown fireball. */
    public void hurl(Body thrower, ParticleEffect effect, Vec3 from, Vec3 direction) {
        projectileSimulation.launch(thrower, null, effect, from, direction, 1);
        fight.wakeUpOf(this).wake();
    }

    /** Gives the unit axis of a gun's firing spread. */
    public Vec3 spreadAxis(Gun gun, WeaponSpec weapon, Vec3 result) {
        orient(gun);
        return toWorld(weapon.spread().direction(), result);
    }

    @Override
    public void reset() {
        if (seated.length != fight.size()) {
            seated = new Gun[fight.size()];
        }
        floor.clear();
        projectileSimulation.clear();
        log.clear();
        particleDamage.reset();
        for (int place = 0; place < seated.length; place++) {
            seated[place] = gun(fight.seated(place));
            seated[place].reset();
        }
    }

    @Override
    public void afterMoving(WakeUp wakeUp) {
        boolean armed = false;
        for (Gun gun : seated) {
            WeaponSpec weapon = gun.weapon();
            if (weapon == null) {
                continue;
            }
            armed = true;
            if (gun.body().heldWeaponType() == HeldWeaponType.EMPTY) {
                handToThief(gun);
            } else if (gun.body().isAlive()) {
                gun.advance(weapon);
            } else if (gun.body().healthAndShields().health() == 0) {
                gun.drop();
            }
        }
        log.advance();
        projectileSimulation.advance();
        if (!armed && projectileSimulation.size() == 0 && !log.hasPending()) {
            wakeUp.sleep();
        }
    }

    @Override
    public void finish() {
        log.finish();
    }

    void launch(Gun gun, int mode, FiringModeEffects firingModeEffects, AimTarget at) {
        firingModeEffects.premises().rely();
        Body shooter = gun.body();
        TrackedShot trackedShot = log.open(shooter, at.target != null ? at.target : shooter, firingModeEffects.shot());
        FiredShot shot = trackedShot.shot;
        orient(gun);
        shot.mode = mode;
        gun.position(shot.muzzle).add(toWorld(firingModeEffects.offset(), scratch));
        toWorld(firingModeEffects.barrel(), shot.direction);
        shot.predicted.set(
                SimMath.within(at.predicted.x, FARTHEST),
                SimMath.within(at.predicted.y, FARTHEST),
                SimMath.within(at.predicted.z, FARTHEST));
        shot.groupError = SimMath.within(at.groupError, FARTHEST);
        shot.trackingError = gun.aim().distance(at.goal) * shot.range;
        shot.recoilError = gun.pitch() * shot.range;
        shot.coneError = shot.range
                * projectileSimulation.launch(
                        shooter, trackedShot, firingModeEffects.effect(), shot.muzzle, shot.direction, at.inaccuracy);
        fight.listener().shotFired(fight.frame(), shot);
    }

    /** Moves the weapon to the thrower after a disarming throw has updated both held weapon types. */
    private void handToThief(Gun robbed) {
        for (Gun gun : seated) {
            if (gun.weapon() == null && gun.body().heldWeaponType() != HeldWeaponType.EMPTY) {
                gun.hold(robbed.weapon(), robbed.ammunition().rounds());
                robbed.hold(null, 0);
            }
        }
        robbed.drop();
    }

    private void orient(Gun gun) {
        up.setCross(gun.barrel(forward), left.setLeftOf(forward));
    }

    private Vec3 toWorld(MuzzleTransform.Triple vector, Vec3 result) {
        return result.set(forward)
                .scale(vector.forward())
                .addScaled(left, vector.left())
                .addScaled(up, vector.up());
    }
}

package aiprof.simulator.gun;

import aiprof.model.weapon.Damage;
import aiprof.model.weapon.Effect;
import aiprof.model.weapon.Muzzle;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Fight;
import aiprof.simulator.core.Hands;
import aiprof.simulator.core.Mechanic;
import aiprof.simulator.core.Numbers;
import aiprof.simulator.events.Shot;
import aiprof.simulator.math.Vec3;
import aiprof.simulator.senses.Anatomy;
import java.util.ArrayList;
import java.util.List;

/** Every gun and projectile of a fight. */
public final class Armoury implements Mechanic {
    /** Limit on a shot's reported values, so that a broken field cannot turn a run's statistics into NaN. */
    private static final double FARTHEST = 1e6;

    private final Fight fight;
    private final FloorGuns floor = new FloorGuns();
    private final List<Gun> guns = new ArrayList<>();
    private final ShotLog log;
    private final Wounds wounds;
    private final Projectiles projectiles;
    private final Vec3 forward = new Vec3();
    private final Vec3 left = new Vec3();
    private final Vec3 up = new Vec3();
    private final Vec3 scratch = new Vec3();
    private Gun[] seated = {};

    private Armoury(Fight fight) {
        this.fight = fight;
        var anatomy = new Anatomy(fight.assumptions());
        log = new ShotLog(fight, anatomy);
        wounds = new Wounds(fight, anatomy, body -> gun(body).armour());
        projectiles = new Projectiles(fight, anatomy, wounds);
    }

    /** Returns the fight's gun simulation, adding it on the first call. */
    public static Armoury of(Fight fight) {
        return fight.mechanic(Armoury.class, Armoury::new);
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

    public Projectiles projectiles() {
        return projectiles;
    }

    /** Whether a shot has yet to reach its target. */
    public boolean hasShotsUnderWay() {
        return log.hasPending();
    }

    /** Deals weapon damage that no projectile carries, pushing the victim away from the attacker. */
    public void strike(Body attacker, Body victim, Damage damage) {
        wounds.strike(attacker, victim, damage, victim.x() - attacker.x(), victim.z() - attacker.z());
    }

    /** Sets off an effect that no gun fired, such as a thrown fireball. */
    public void hurl(Body thrower, Effect effect, Vec3 from, Vec3 direction) {
        projectiles.launch(thrower, null, effect, from, direction, 1);
        fight.wake(this, 0);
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
        projectiles.clear();
        log.clear();
        wounds.reset();
        for (int place = 0; place < seated.length; place++) {
            seated[place] = gun(fight.seated(place));
            seated[place].reset();
        }
    }

    @Override
    public void afterMoving() {
        boolean armed = false;
        for (Gun gun : seated) {
            WeaponSpec weapon = gun.weapon();
            if (weapon == null) {
                continue;
            }
            armed = true;
            if (gun.body().hands() == Hands.EMPTY) {
                handToThief(gun);
            } else if (gun.body().isAlive()) {
                gun.advance(weapon);
            } else if (gun.body().vitals().health() == 0) {
                gun.drop();
            }
        }
        log.advance();
        projectiles.advance();
        if (!armed && projectiles.size() == 0 && !log.hasPending()) {
            fight.sleep(this);
        }
    }

    @Override
    public void finish() {
        log.finish();
    }

    void launch(Gun gun, int mode, Discharge discharge, Sighting at) {
        discharge.premises().rely();
        Body shooter = gun.body();
        Round round = log.open(shooter, at.target != null ? at.target : shooter, discharge.shot());
        Shot shot = round.shot;
        orient(gun);
        shot.mode = mode;
        gun.position(shot.muzzle).add(toWorld(discharge.offset(), scratch));
        toWorld(discharge.barrel(), shot.direction);
        shot.predicted.set(
                Numbers.within(at.predicted.x, FARTHEST),
                Numbers.within(at.predicted.y, FARTHEST),
                Numbers.within(at.predicted.z, FARTHEST));
        shot.groupError = Numbers.within(at.groupError, FARTHEST);
        shot.trackingError = gun.aim().distance(at.goal) * shot.range;
        shot.recoilError = gun.pitch() * shot.range;
        shot.coneError = shot.range
                * projectiles.launch(shooter, round, discharge.effect(), shot.muzzle, shot.direction, at.inaccuracy);
        fight.listener().shotFired(fight.frame(), shot);
    }

    /** Moves the weapon to the thrower after a disarming throw has updated both held weapon types. */
    private void handToThief(Gun robbed) {
        for (Gun gun : seated) {
            if (gun.weapon() == null && gun.body().hands() != Hands.EMPTY) {
                gun.hold(robbed.weapon(), robbed.ammunition().rounds());
                robbed.hold(null, 0);
            }
        }
        robbed.drop();
    }

    private void orient(Gun gun) {
        up.setCross(gun.barrel(forward), left.setLeftOf(forward));
    }

    private Vec3 toWorld(Muzzle.Triple vector, Vec3 result) {
        return result.set(forward)
                .scale(vector.forward())
                .addScaled(left, vector.left())
                .addScaled(up, vector.up());
    }
}

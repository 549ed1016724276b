package aiprof.simulator.world.gun;

import aiprof.model.mechanics.particle.DamageAction;
import aiprof.model.mechanics.particle.ParticleSpec;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FrameMechanic;
import aiprof.simulator.world.HeldWeaponType;
import aiprof.simulator.world.WakeUp;
import aiprof.simulator.world.particle.ParticleSimulation;
import aiprof.simulator.world.senses.BodyAimPoints;
import aiprof.simulator.world.terrain.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Every gun and projectile of a fight. */
public final class GunsAndProjectilesSimulation implements FrameMechanic {
    private final Fight fight;
    private final FloorGuns floor = new FloorGuns();
    private final List<Gun> guns = new ArrayList<>();
    private final PredictionErrorTracker errors;
    private final ParticleSimulation particles;
    private Gun[] seated = {};

    private GunsAndProjectilesSimulation(Fight fight) {
        this.fight = fight;
        var points = new BodyAimPoints(fight.assumptions());
        errors = new PredictionErrorTracker(fight, points);
        particles = new ParticleSimulation(fight, points, body -> gun(body).weaponResistance());
    }

    /** Returns the fight's gun simulation, adding it on the first call. */
    public static GunsAndProjectilesSimulation of(Fight fight) {
        return fight.mechanic(GunsAndProjectilesSimulation.class, GunsAndProjectilesSimulation::new);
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

    public ParticleSimulation particles() {
        return particles;
    }

    /** Whether a shot has yet to reach its target. */
    public boolean hasShotsUnderWay() {
        return errors.hasPending();
    }

    /** Deals weapon damage that no projectile carries, pushing the victim away from the attacker. */
    public void strike(Body attacker, Body victim, DamageAction damage) {
        particles.strike(attacker, victim, damage);
    }

    /** Pulses a muzzle that is on no gun, as for a thrown fireball. */
    public void hurl(Body thrower, ParticleSpec muzzle, Vec3 from, Vec3 direction) {
        particles.pulseOnce(muzzle, thrower, from, direction);
        fight.wakeUpOf(this).wake();
    }

    @Override
    public void reset() {
        if (seated.length != fight.size()) {
            seated = new Gun[fight.size()];
        }
        floor.clear();
        particles.reset();
        errors.clear();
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
        errors.advance();
        particles.advance();
        if (!armed && particles.size() == 0 && !errors.hasPending()) {
            wakeUp.sleep();
        }
    }

    @Override
    public void finish() {
        errors.finish();
    }

    PredictionErrorTracker errors() {
        return errors;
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
}

package aiprof.simulator.mind.oni;

import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.HeldWeaponType;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.gun.Gun;
import aiprof.simulator.world.gun.WeaponSpec;
import aiprof.simulator.world.particle.Particle;
import aiprof.simulator.world.particle.ParticleSimulation;
import aiprof.simulator.world.terrain.Vec3;

/** Looks for firing spreads, and on a patched engine projectiles, that the AI stands in. */
final class GunfireDodgeBehavior implements FiringSpreadTracker.SideChooser {
    private static final double ROOM_NEEDED = 15;

    private final OniMind mind;
    private final GunfireDodgeSpec.Style style;
    private final FiringSpreadTracker tracker;
    private final TrackedLineOfFire fire = new TrackedLineOfFire();
    private final Vec3 pelvis = new Vec3();
    private final Vec3 muzzle = new Vec3();
    private final Vec3 axis = new Vec3();
    private boolean dodging;

    GunfireDodgeBehavior(OniMind mind) {
        this.mind = mind;
        style = mind.spec.dodge().style();
        tracker = new FiringSpreadTracker(mind.spec.dodge(), this);
    }

    void stop() {
        tracker.clear();
        dodging = false;
    }

    /** Runs a decision tick. */
    void tick() {
        if (style == GunfireDodgeSpec.Style.NEVER) {
            return;
        }
        watchGuns();
        watchProjectiles();
        boolean busy =
                style == GunfireDodgeSpec.Style.UNLESS_FIRING && (mind.gun.isTriggerDown() || mind.gun.isReloading());
        boolean before = dodging;
        dodging = tracker.tick() && !busy;
        if (dodging && !before) {
            mind.did(AiEventType.DODGED_GUNFIRE);
        }
    }

    boolean isDodging() {
        return dodging;
    }

    boolean stopsFire() {
        return dodging && style == GunfireDodgeSpec.Style.INSTEAD_OF_FIRING;
    }

    boolean forbids(Vec3 heading) {
        return dodging && tracker.forbids(heading);
    }

    void bend(Vec3 heading) {
        if (dodging) {
            heading.add(tracker.push());
        }
    }

    @Override
    public boolean prefers(double acrossX, double acrossZ) {
        boolean free = mind.hasRoom(acrossX, acrossZ, ROOM_NEEDED);
        if (free != mind.hasRoom(-acrossX, -acrossZ, ROOM_NEEDED)) {
            return free;
        }
        return mind.body.randomStreams().stream(RandomPurpose.DODGE_SIDE).nextBoolean();
    }

    private void watchGuns() {
        for (int place = 0; place < mind.fight.size(); place++) {
            Body other = mind.fight.seated(place);
            if (other.heldWeaponType() == HeldWeaponType.EMPTY || other == mind.body) {
                continue;
            }
            Gun gun = mind.gunSimulation.gun(other);
            WeaponSpec weapon = gun.weapon();
            if (gun.isTriggerDown() && weapon != null && weapon.spread().length() > 0 && isInSpread(gun, weapon)) {
                tracker.expose(-1 - place, fire);
            }
        }
    }

    private boolean isInSpread(Gun gun, WeaponSpec weapon) {
        WeaponSpec.Spread spread = weapon.spread();
        return fire.setToSpread(
                        gun.position(muzzle),
                        gun.spreadAxis(weapon, axis),
                        spread.length(),
                        spread.width() + mind.assume(Assumption.SPREAD_BODY_RADIUS),
                        spread.widening(),
                        mind.bodyAimPoints.pelvis(mind.body, pelvis))
                && mind.fight.terrain().canSee(muzzle.x, muzzle.y, muzzle.z, pelvis.x, pelvis.y, pelvis.z);
    }

    private boolean isPathInView() {
        Vec3 nearest = muzzle.set(pelvis).addScaled(fire.offAxis, -1);
        return mind.fight.terrain().canSee(pelvis.x, pelvis.y, pelvis.z, nearest.x, nearest.y, nearest.z);
    }

    private void watchProjectiles() {
        ParticleSimulation particles = mind.gunSimulation.particles();
        for (int index = 0; index < particles.size(); index++) {
            Particle projectile = particles.get(index);
            double radius = projectile.spec().dodgeRadius();
            if (radius > 0
                    && projectile.owner() != mind.body
                    && mind.fight.assumptions().isOn(Assumption.PATCHED_ENGINE)
                    && fire.setToProjectile(
                            projectile.position(),
                            projectile.velocity(),
                            radius + mind.assume(Assumption.SPREAD_BODY_RADIUS),
                            mind.bodyAimPoints.pelvis(mind.body, pelvis))
                    && isPathInView()) {
                tracker.expose(projectile.serial(), fire);
            }
        }
    }
}

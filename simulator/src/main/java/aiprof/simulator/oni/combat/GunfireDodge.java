package aiprof.simulator.oni.combat;

import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Hands;
import aiprof.simulator.core.Purpose;
import aiprof.simulator.dodge.Dangers;
import aiprof.simulator.dodge.DodgeSpec;
import aiprof.simulator.dodge.Threat;
import aiprof.simulator.events.Deed;
import aiprof.simulator.gun.Gun;
import aiprof.simulator.gun.Missile;
import aiprof.simulator.gun.Projectiles;
import aiprof.simulator.gun.WeaponSpec;
import aiprof.simulator.math.Vec3;
import aiprof.simulator.oni.agent.Agent;

/** Looks for firing spreads, and on a patched engine projectiles, that the AI stands in. */
final class GunfireDodge implements Dangers.SideChooser {
    private static final double ROOM_NEEDED = 15;

    private final Agent agent;
    private final DodgeSpec.Style style;
    private final Dangers dangers;
    private final Threat threat = new Threat();
    private final Vec3 pelvis = new Vec3();
    private final Vec3 muzzle = new Vec3();
    private final Vec3 axis = new Vec3();
    private boolean dodging;

    GunfireDodge(Agent agent) {
        this.agent = agent;
        style = agent.spec.dodge().style();
        dangers = new Dangers(agent.spec.dodge(), this);
    }

    void stop() {
        dangers.clear();
        dodging = false;
    }

    /** Runs a decision tick. */
    void tick() {
        if (style == DodgeSpec.Style.NEVER) {
            return;
        }
        watchGuns();
        watchProjectiles();
        boolean busy = style == DodgeSpec.Style.UNLESS_FIRING && (agent.gun.isFiring() || agent.gun.isReloading());
        boolean before = dodging;
        dodging = dangers.tick() && !busy;
        if (dodging && !before) {
            agent.did(Deed.DODGED_GUNFIRE);
        }
    }

    boolean stopsFire() {
        return dodging && style == DodgeSpec.Style.INSTEAD_OF_FIRING;
    }

    boolean forbids(Vec3 heading) {
        return dodging && dangers.forbids(heading);
    }

    void bend(Vec3 heading) {
        if (dodging) {
            heading.add(dangers.push());
        }
    }

    @Override
    public boolean prefers(double acrossX, double acrossZ) {
        boolean free = agent.hasRoom(acrossX, acrossZ, ROOM_NEEDED);
        if (free != agent.hasRoom(-acrossX, -acrossZ, ROOM_NEEDED)) {
            return free;
        }
        return agent.body.dice().stream(Purpose.DODGE_SIDE).nextBoolean();
    }

    private void watchGuns() {
        for (int place = 0; place < agent.fight.size(); place++) {
            Body other = agent.fight.seated(place);
            if (other.hands() == Hands.EMPTY || other == agent.body) {
                continue;
            }
            Gun gun = agent.armoury.gun(other);
            WeaponSpec weapon = gun.weapon();
            if (gun.isFiring() && weapon != null && weapon.spread().length() > 0 && isInSpread(gun, weapon)) {
                dangers.expose(-1 - place, threat);
            }
        }
    }

    private boolean isInSpread(Gun gun, WeaponSpec weapon) {
        WeaponSpec.Spread spread = weapon.spread();
        return threat.setToSpread(
                        gun.position(muzzle),
                        agent.armoury.spreadAxis(gun, weapon, axis),
                        spread.length(),
                        spread.width() + agent.assume(Assumption.SPREAD_BODY_RADIUS),
                        spread.widening(),
                        agent.anatomy.pelvis(agent.body, pelvis))
                && agent.fight.terrain().canSee(muzzle.x, muzzle.y, muzzle.z, pelvis.x, pelvis.y, pelvis.z);
    }

    private void watchProjectiles() {
        Projectiles projectiles = agent.armoury.projectiles();
        for (int index = 0; index < projectiles.size(); index++) {
            Missile missile = projectiles.get(index);
            double radius = missile.kind().flight().dodgeRadius();
            if (radius > 0
                    && missile.shooter() != agent.body
                    && agent.fight.assumptions().isOn(Assumption.PATCHED_ENGINE)
                    && threat.setToProjectile(
                            missile.position(), missile.velocity(), radius, agent.anatomy.pelvis(agent.body, pelvis))) {
                dangers.expose(missile.serial(), threat);
            }
        }
    }
}

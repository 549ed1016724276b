package aiprof.simulator.mind.oni;

import aiprof.model.mechanics.moves.BodySide;
import aiprof.model.profile.game.WeaponFlag;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.AnimationClip;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.gun.Ammunition;
import aiprof.simulator.world.gun.FloorGun;
import aiprof.simulator.world.gun.FloorGuns;
import aiprof.simulator.world.gun.WeaponSpec;
import aiprof.simulator.world.terrain.Vec3;
import org.jspecify.annotations.Nullable;

/** Finds a gun on the floor for an AI that has none, and picks it up. */
final class AiGunPickupBehavior {
    private static final double GRAB_DISTANCE = 12;
    private static final double NEAREST_DIVE = 5;
    private static final double FARTHEST_DIVE = 70;
    private static final int DIVE_LENGTHS = (int) (FARTHEST_DIVE / NEAREST_DIVE) + 1;
    private static final double DIVE_COSINE = SimMath.cosDegrees(20);

    private final OniMind mind;

    /** By side, and by length in steps of the nearest dive. Each is made when it is first needed. */
    private final @Nullable AnimationClip[] diveClips = new AnimationClip[BodySide.values().length * DIVE_LENGTHS];

    private @Nullable FloorGun wanted;
    private @Nullable FloorGun reachedFor;
    private NonMeleeAnimationType reach = NonMeleeAnimationType.STOOP;
    private @Nullable FloorGun diveRolledFor;
    private boolean wouldDive;
    private boolean rolled;
    private boolean willing;

    AiGunPickupBehavior(OniMind mind) {
        this.mind = mind;
    }

    void reset() {
        reachedFor = null;
        diveRolledFor = null;
    }

    /** Makes the chance of going for a gun be rolled again when it is next needed. */
    void reconsider() {
        rolled = false;
    }

    /** The weight of going for the nearest gun: 1 up to the near path length, and 0 from the far one. */
    double weight(double near, double far) {
        FloorGuns floor = mind.gunSimulation.floor();
        wanted = null;
        double shortest = far;
        for (int index = 0; index < floor.size(); index++) {
            FloorGun gun = floor.get(index);
            if (isOfUse(gun) && mind.distanceTo(gun.x(), gun.z()) < shortest) {
                double path = mind.pathTo(gun.x(), gun.z());
                if (path < shortest) {
                    shortest = path;
                    wanted = gun;
                }
            }
        }
        return wanted == null ? 0 : 1 - Math.max(0, shortest - near) / (far - near);
    }

    boolean isWilling() {
        if (!rolled) {
            rolled = true;
            willing = mind.body
                    .randomStreams()
                    .roll(RandomPurpose.PICKUP, mind.spec.habits().goForGunChance());
        }
        return willing;
    }

    boolean findWay(Vec3 heading) {
        return wanted != null && mind.wayTo(wanted.x(), wanted.z(), heading);
    }

    /** Stoops or dives for the gun if it is within reach. */
    void grab() {
        if (wanted == null || !mind.canGesture() || !mind.gunSimulation.floor().holds(wanted)) {
            return;
        }
        if (diveRolledFor != wanted) {
            diveRolledFor = wanted;
            wouldDive = mind.body
                    .randomStreams()
                    .roll(RandomPurpose.PICKUP, mind.spec.habits().diveChance());
        }
        boolean dives = wouldDive && canDiveFor(wanted);
        if (!dives && mind.distanceTo(wanted.x(), wanted.z()) > GRAB_DISTANCE) {
            return;
        }
        diveRolledFor = null;
        reach = dives ? NonMeleeAnimationType.DIVE : NonMeleeAnimationType.STOOP;
        if (dives) {
            mind.did(AiEventType.DIVED_FOR_GUN);
            mind.play(reach, diveTo(wanted));
        } else {
            mind.play(reach);
        }
        reachedFor = wanted;
        wanted = null;
    }

    /** Takes the gun that it is reaching for, once the animation has come to its action. A hit before that loses it. */
    void finishGrab() {
        if (reachedFor == null) {
            return;
        }
        if (!mind.isPlaying(reach) || !mind.gunSimulation.floor().holds(reachedFor)) {
            reachedFor = null;
        } else if (mind.hasReachedAction(reach)) {
            mind.gun.pickUp(reachedFor);
            reachedFor = null;
        }
    }

    /** A dive goes forwards, backwards or to a side. */
    private boolean canDiveFor(FloorGun gun) {
        double x = gun.x() - mind.body.x();
        double z = gun.z() - mind.body.z();
        double distance = mind.distanceTo(gun.x(), gun.z());
        double straightest = Math.max(Math.abs(mind.body.forwardPart(x, z)), Math.abs(mind.body.leftPart(x, z)));
        return mind.spec.timings().canDive()
                && distance >= NEAREST_DIVE
                && distance <= FARTHEST_DIVE
                && straightest >= DIVE_COSINE * distance
                && mind.fight.terrain().canWalk(mind.body.x(), mind.body.z(), gun.x(), gun.z());
    }

    /** A dive is taken to end beside the gun, however far away that is. */
    private AnimationClip diveTo(FloorGun gun) {
        double x = gun.x() - mind.body.x();
        double z = gun.z() - mind.body.z();
        BodySide side = BodySide.nearest(mind.body.leftPart(x, z), mind.body.forwardPart(x, z));
        int steps = (int) ((side.left() * mind.body.leftPart(x, z) + side.forward() * mind.body.forwardPart(x, z))
                / NEAREST_DIVE);
        int slot = side.ordinal() * DIVE_LENGTHS + steps;
        AnimationClip clip = diveClips[slot];
        if (clip == null) {
            clip = NonMeleeAnimationType.DIVE.clip(
                    mind.spec.timings(), mind.fight.assumptions(), side, steps * NEAREST_DIVE);
            diveClips[slot] = clip;
        }
        return clip;
    }

    private boolean isOfUse(FloorGun gun) {
        WeaponSpec weapon = gun.weapon();
        Ammunition ammunition = mind.gun.ammunition();
        if (ammunition.isEndless()) {
            return weapon.has(WeaponFlag.BarabbasWeapon);
        }
        return !weapon.has(WeaponFlag.NoHolster) && (gun.rounds() > 0 || mind.gun.canReload(weapon));
    }
}

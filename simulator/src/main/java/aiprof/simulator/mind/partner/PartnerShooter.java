package aiprof.simulator.mind.partner;

import aiprof.model.profile.game.WeaponFlag;
import aiprof.model.profile.partner.PartnerShootingSettings;
import aiprof.model.profile.partner.SparringPartner;
import aiprof.simulator.mind.MindContext;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.aim.Ballistics;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.gun.AimTarget;
import aiprof.simulator.world.gun.FiringModeEffects;
import aiprof.simulator.world.gun.Gun;
import aiprof.simulator.world.gun.WeaponSpec;
import aiprof.simulator.world.senses.BodyAimPoints;
import aiprof.simulator.world.terrain.Vec2;
import aiprof.simulator.world.terrain.Vec3;
import java.util.IdentityHashMap;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Aims like a player rather than the game's AI: with the shot's true speed and drop, a lagging estimate of the target's
 * velocity, and aim jitter.
 */
public final class PartnerShooter {
    /** The partner fires once the barrel is within this angle of its goal, in radians; less with a steady aim. */
    private static final double ON_TARGET = 0.02;

    private static final int WANDER_FRAMES = 20;
    /** The clearance between the line of fire and an ally. */
    private static final double ALLY_MARGIN = 5;

    private final Body body;
    private final Gun gun;
    private final BodyAimPoints bodyAimPoints;
    private final double errorSlope;
    private final double steadiness;
    private final double swing;
    private final double lead;
    private final double following;
    private final int triggerPause;
    private final AimTarget aimTarget = new AimTarget();
    private final Vec3 course = new Vec3();
    private final Vec3 wander = new Vec3();
    private final Vec3 muzzle = new Vec3();
    private final Vec3 scratch = new Vec3();
    private final IdentityHashMap<FiringModeEffects, Ballistics> flights = new IdentityHashMap<>();
    private Ballistics flight = Ballistics.STRAIGHT;
    private ToDoubleFunction<Vec3> assist = goal -> 0;
    private double wanderLength;
    private int aimedFrame;
    private int wanderEnds;

    public PartnerShooter(MindContext mind, SparringPartner file) {
        body = mind.body;
        gun = mind.gun;
        bodyAimPoints = mind.bodyAimPoints;
        PartnerShootingSettings shooting = file.shooting();
        errorSlope = SimMath.sinDegrees(shooting.aimError().get());
        steadiness = file.sniping().steadiness().get();
        swing = Math.toRadians(shooting.aimSpeed().get());
        lead = shooting.lead().get() / 100.0;
        following = 1.0 / (1 + file.senses().reactionTime().get());
        triggerPause = shooting.triggerPause().get();
        aimTarget.recoilCompensation = shooting.recoilControl().get() / 100.0;
    }

    /** Shoots as the player does: with no cone, and with help that turns the direction aimed in and returns its strength. */
    public void followPlayerRules(ToDoubleFunction<Vec3> aimAssist) {
        assist = aimAssist;
        aimTarget.inaccuracy = 0;
    }

    public void reset() {
        aimedFrame = SimMath.LONG_AGO;
        wanderEnds = 0;
    }

    boolean isAiming() {
        return body.fight().frame() - aimedFrame <= 1;
    }

    /** Whether a shot from a standing body at one place would reach the head of a target at another. */
    boolean hasLineOfFire(double fromX, double fromZ, PartnerFighterMemory target) {
        double height = target.isVisible()
                ? bodyAimPoints.eyeY(target.body)
                : body.fight().assumptions().use(Assumption.EYE_HEIGHT);
        return isClear(fromX, fromZ, target.x(), height, target.z());
    }

    /** Whether no ally stands between the partner and a position. */
    boolean isClearOfAllies(double x, double z) {
        double range = Vec2.length(x - body.x(), z - body.z());
        for (int place = 0; place < body.fight().size(); place++) {
            Body ally = body.fight().seated(place);
            if (ally != body && ally.side() == body.side() && ally.isAlive()) {
                double along =
                        ((ally.x() - body.x()) * (x - body.x()) + (ally.z() - body.z()) * (z - body.z())) / range;
                double apart = body.distanceTo(ally);
                if (along > 0 && along < range && apart * apart - along * along < ALLY_MARGIN * ALLY_MARGIN) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Aims at a body for one frame: at its head when sniping, or when cover hides the rest. */
    public void shootAt(Body target, boolean sniping, boolean mayFire) {
        if (!isAiming() || aimTarget.target != target) {
            course.set(0, 0, 0);
        }
        course.scale(1 - following).addScaled(scratch.set(target.velocityX(), 0, target.velocityZ()), following);
        double height = bodyAimPoints.pelvisY(target);
        boolean atHead = sniping || !isClear(body.x(), body.z(), target.x(), height, target.z());
        aim(
                target,
                aimTarget.predicted.set(target.x(), atHead ? bodyAimPoints.eyeY(target) : height, target.z()),
                sniping ? errorSlope / steadiness : errorSlope,
                mayFire);
    }

    /** Aims for one frame at where an enemy would show its head. */
    void suppress(PartnerFighterMemory enemy) {
        course.set(0, 0, 0);
        aim(
                enemy.body,
                aimTarget.predicted.set(enemy.x(), body.fight().assumptions().use(Assumption.EYE_HEIGHT), enemy.z()),
                errorSlope,
                true);
    }

    private boolean isClear(double fromX, double fromZ, double toX, double toY, double toZ) {
        return body.fight()
                .terrain()
                .canSee(fromX, body.fight().assumptions().use(Assumption.MUZZLE_HEIGHT), fromZ, toX, toY, toZ);
    }

    private void aim(Body target, Vec3 point, double slope, boolean mayFire) {
        WeaponSpec weapon = gun.weapon();
        if (weapon == null) {
            return;
        }
        if (!isAiming()) {
            gun.level();
        }
        aimedFrame = body.fight().frame();
        study(weapon);
        double range = gun.position(muzzle).distance(point);
        double leadFrames = flight.speed() > 0 ? lead * SimMath.FRAMES_PER_SECOND * range / flight.speed() : 0;
        point.addScaled(course, leadFrames);
        drift();
        aimTarget.target = target;
        aimTarget.groupError = wanderLength * slope * range;
        Vec3 goal = aimTarget.goal.setBetween(muzzle, point).addScaled(wander, slope * range);
        boolean inRange = flight.gravity() > 0 ? flight.toLaunchDirection(goal) : goal.normalize();
        if (inRange) {
            // The help takes away both the lead and the unsteadiness, which the report of its misses must show.
            double helped = assist.applyAsDouble(goal);
            point.addScaled(course, -helped * leadFrames);
            aimTarget.groupError *= 1 - helped;
            body.locomotion().turnTowards(goal.x, goal.z);
            gun.turnTowards(goal, swing);
            if (mayFire
                    && gun.ammunition().rounds() > 0
                    && isDue(weapon)
                    && gun.barrel(scratch).distance(goal) < SimMath.clamp(slope, ON_TARGET / 10, ON_TARGET)
                    && isClearOfAllies(point.x, point.z)) {
                gun.pull(weapon.primary(), aimTarget);
            }
        }
    }

    /** Whether the gun's shots carry as far as an enemy. */
    boolean reaches(double distance) {
        study(gun.weapon());
        return flight.gravity() <= 0 || distance * flight.gravity() < flight.speed() * flight.speed();
    }

    /** Looks up the flight of a weapon's shots. */
    private void study(@Nullable WeaponSpec weapon) {
        FiringModeEffects effects = weapon == null ? null : weapon.primary().discharge();
        flight = effects == null ? Ballistics.STRAIGHT : flights.computeIfAbsent(effects, PartnerShooter::flightOf);
    }

    private static Ballistics flightOf(FiringModeEffects effects) {
        return Double.isInfinite(effects.flight().speed())
                ? Ballistics.STRAIGHT
                : new Ballistics(effects.flight().speed(), effects.flight().gravity());
    }

    private void drift() {
        if (aimedFrame >= wanderEnds) {
            wanderEnds = aimedFrame + WANDER_FRAMES;
            wanderLength =
                    wander.set(unsteadiness(), unsteadiness(), unsteadiness()).length();
        }
    }

    private double unsteadiness() {
        return 2 * body.randomStreams().fraction(RandomPurpose.PARTNER_AIM) - 1;
    }

    private boolean isDue(WeaponSpec weapon) {
        return gun.isFiring()
                ? weapon.has(WeaponFlag.Automatic) || weapon.has(WeaponFlag.DrainAmmo)
                : aimedFrame - gun.lastShotFrame() >= triggerPause;
    }
}

package aiprof.simulator.mind.oni;

import aiprof.model.profile.game.WeaponFlag;
import aiprof.simulator.mind.MindContext;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.aim.AimToleranceCheck;
import aiprof.simulator.world.aim.Ballistics;
import aiprof.simulator.world.aim.ShotGroupError;
import aiprof.simulator.world.aim.TargetPredictor;
import aiprof.simulator.world.aim.WeaponSkillSpec;
import aiprof.simulator.world.gun.AimTarget;
import aiprof.simulator.world.gun.FiringModeSpec;
import aiprof.simulator.world.gun.Gun;
import aiprof.simulator.world.gun.ShootingSkills;
import aiprof.simulator.world.gun.WeaponSpec;
import aiprof.simulator.world.particle.ShotHitTest;
import aiprof.simulator.world.senses.BodyAimPoints;
import aiprof.simulator.world.terrain.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Shoots as the game's AI does: leads the target, adds the group error, swings the gun round and pulls the trigger when
 * the barrel is near enough. On each frame, {@link #watch} comes first, and then {@link #aim} if the gun is raised.
 */
public final class AiShooter {
    /** The {@link #crowding} at which the AI reacts, so a minimum distance takes effect at half its value. */
    public static final double CROWDED = 0.5;

    private static final double FIRST_SWING = 0.5;

    /** After a longer gap in watching, the history of the target's positions is begun afresh. */
    private static final int LONGEST_GAP = 5;

    /** The body does not turn for an aim that is within this tangent of dead ahead. */
    private static final double SQUARE_ON = 0.02;

    private final Body body;
    private final Gun gun;
    private final ShootingSkills skills;
    private final BodyAimPoints bodyAimPoints;
    private final TargetPredictor predictor;
    private final AimToleranceCheck trigger = new AimToleranceCheck();
    private final ShotGroupError groupError = new ShotGroupError();
    private final AimTarget aimTarget = new AimTarget();
    private final ShotHitTest lineOfFire;
    private final Vec3 pelvis = new Vec3();
    private final Vec3 aimPoint = new Vec3();
    private final Vec3 scratch = new Vec3();

    private @Nullable FiringModeSpec mode;
    private WeaponSkillSpec skill = ShootingSkills.UNTRAINED;
    private double turnRate;
    private boolean letsGo;
    private int predictedFrame;
    private int watchedFrame;
    private int aimedFrame;

    private int shotsSeen;
    private int delay;

    public AiShooter(MindContext mind, ShootingSkills skills) {
        body = mind.body;
        this.skills = skills;
        gun = mind.gun;
        bodyAimPoints = mind.bodyAimPoints;
        lineOfFire = new ShotHitTest(body.fight().assumptions());
        predictor = new TargetPredictor(skills.prediction());
    }

    /** Clears the target's position history, as on entering combat. */
    public void restart() {
        mode = null;
        delay = 0;
        shotsSeen = gun.shots();
        aimedFrame = SimMath.LONG_AGO;
    }

    /** Starts on a new target. On a first sighting, the AI may open fire while it is still swinging round. */
    public void acquire(Body target, boolean firstSighting) {
        WeaponSpec weapon = gun.weapon();
        boolean wild = firstSighting && weapon != null && weapon.primary().wildShots();
        trigger.acquire(wild ? Math.min(body.distanceTo(target) * skills.startleSine(), skills.startleDistance()) : 0);
        groupError.reset();
        aimTarget.target = target;
        aimTarget.groupError = 0;
    }

    /** Records the target's position on this frame, for the given firing mode of the held weapon. */
    @SuppressWarnings("ReferenceEquality") // Each mode is compiled once, and comparing two by value would be slow.
    public void watch(Body target, WeaponSpec weapon, FiringModeSpec wanted) {
        if (gun.shots() != shotsSeen && mode != null) {
            afterShot(mode);
        }
        int frame = body.fight().frame();
        boolean wasUnarmed = frame - watchedFrame > LONGEST_GAP;
        watchedFrame = frame;
        if (wanted != mode || wasUnarmed) {
            mode = wanted;
            skill = skills.skillFor(wanted);
            trigger.setBestAimingSine(skill.bestAimingSine());
            turnRate = weapon.turnRate();
            letsGo = weapon.has(WeaponFlag.Explosive);
            aimTarget.recoilCompensation = skill.recoilCompensation();
            aimTarget.inaccuracy = skill.inaccuracy();
            predictor.restart();
        }
        predictor.observe(target.x(), bodyAimPoints.pelvisY(target), target.z());
        predictedFrame = SimMath.LONG_AGO;
    }

    /** The target's predicted position when a shot arrives. Callers must not modify it. */
    public Vec3 predicted() {
        if (predictedFrame != body.fight().frame() && mode != null) {
            predictedFrame = body.fight().frame();
            aimTarget.predicted.set(predictor.predict(bodyAimPoints.pelvis(body, pelvis), mode.believedSpeed()));
        }
        return aimTarget.predicted;
    }

    /** The distance used for range checks: from the shooter's feet to the predicted point. */
    public double rangeDistance() {
        return predicted().distance(scratch.set(body.x(), body.y(), body.z()));
    }

    /** How far the target is inside the mode's minimum distance: 0 at or beyond it, 1 at zero distance. */
    public double crowding() {
        if (mode == null || !(mode.minDistance() > 0)) {
            return 0;
        }
        predicted();
        return Math.max(0, 1 - pelvis.distance(predictor.base()) / mode.minDistance());
    }

    /** Whether the target is in range, with an arc to it, and with no wall or ally in the way. */
    public boolean hasLineOfFire(Body target) {
        if (mode == null || (mode.maxDistance() < Double.POSITIVE_INFINITY && rangeDistance() > mode.maxDistance())) {
            return false;
        }
        if (mode.ballistics().lobs()
                && !mode.ballistics().toLaunchDirection(scratch.set(predicted()).addScaled(pelvis, -1))) {
            return false;
        }
        Fight fight = body.fight();
        Vec3 from = gun.position(lineOfFire.start);
        Vec3 to = bodyAimPoints.pelvis(target, scratch);
        lineOfFire.step.setBetween(from, to);
        return fight.terrain().clearShare(from.x, from.y, from.z, to.x, to.y, to.z) >= 1
                && (fight.size() == 2 || !isAllyInTheWay(fight));
    }

    /** Turns the body and the gun towards the aim point, and fires if it may and the trigger test allows. */
    public void aim(boolean mayFire) {
        int frame = body.fight().frame();
        if (aimedFrame != frame - 1) {
            gun.level();
            aimTarget.goal.set(gun.aim());
        }
        aimedFrame = frame;
        delay -= mayFire && delay > 0 ? 1 : 0;
        if (mode != null) {
            swing(mode, mayFire);
        }
        Vec3 goal = aimTarget.goal;
        if (Math.abs(body.leftPart(goal.x, goal.z)) >= SQUARE_ON * body.forwardPart(goal.x, goal.z)) {
            body.locomotion().turnTowards(goal.x, goal.z);
        }
    }

    private void swing(FiringModeSpec firing, boolean mayFire) {
        aimPoint.set(predicted()).add(groupError.offset());
        Vec3 goal = aimTarget.goal;
        Ballistics ballistics = firing.ballistics();
        boolean solved = ballistics.lobs() && ballistics.toLaunchDirection(goal.setBetween(pelvis, aimPoint));
        if (!solved && !goal.setBetween(gun.position(scratch), aimPoint).normalize()) {
            goal.set(gun.aim());
            return;
        }
        if (mayFire && delay == 0 && gun.framesUntilReady(letsGo) == 0 && (solved || !ballistics.lobs())) {
            workTrigger(firing, goal);
        }
        gun.turnTowards(goal, trigger.hurried() ? turnRate : turnRate * FIRST_SWING);
    }

    private void workTrigger(FiringModeSpec firing, Vec3 goal) {

        double distance = pelvis.distance(aimPoint);
        double along = distance * goal.dot(gun.barrel(scratch));
        switch (trigger.test(firing.trigger(), distance, along, distance * distance - along * along)) {
            case ON_TARGET -> gun.pull(firing, aimTarget);
            case BURST_ENDED -> drawDelay();
            case OFF_TARGET -> {
                // Do not fire.
            }
        }
    }

    private void afterShot(FiringModeSpec fired) {
        shotsSeen = gun.shots();
        double distance = pelvis.distance(aimTarget.predicted);
        if (Double.isFinite(distance)) {
            groupError.shoot(skill, distance, body.randomStreams().stream(RandomPurpose.GROUP_ERROR));
            trigger.allowForGroupError(ShotGroupError.spread(skill, distance), skill.groupDecay());
            aimTarget.groupError = groupError.offset().length();
        }
        if (fired.trigger().pausesAfterEachShot()) {
            drawDelay();
        }
    }

    private void drawDelay() {
        delay = body.randomStreams().between(RandomPurpose.SHOT_DELAY, skill.minShotDelay(), skill.maxShotDelay());
    }

    private boolean isAllyInTheWay(Fight fight) {
        for (int place = 0; place < fight.size(); place++) {
            Body other = fight.seated(place);
            if (other.side() == body.side()
                    && other != body
                    && other.isAlive()
                    && body.forwardPart(other.x() - body.x(), other.z() - body.z()) > 0
                    && lineOfFire.entry(other, 0) != ShotHitTest.MISSES) {
                return true;
            }
        }
        return false;
    }
}

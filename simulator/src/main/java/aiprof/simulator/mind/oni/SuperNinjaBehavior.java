package aiprof.simulator.mind.oni;

import aiprof.model.mechanics.particle.DamageAction;
import aiprof.model.mechanics.particle.ParticleSpec;
import aiprof.model.profile.game.CombatBehavior;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.terrain.Vec3;
import org.jspecify.annotations.Nullable;

/** The three super ninja behaviours: fireballs, teleports and invisibility. */
final class SuperNinjaBehavior {
    private static final int FIREBALL_COOLDOWN = 1200;
    private static final int INTERRUPTED_COOLDOWN = 300;
    private static final int INVISIBLE_FRAMES = 600;
    private static final int INVISIBILITY_COOLDOWN = 1200;
    private static final double TELEPORT_DISTANCE = 80;
    private static final double INVISIBILITY_DISTANCE = 40;
    private static final int ESCAPE_DAMAGE = 35;
    private static final int DAMAGE_MEMORY = 240;
    private static final int DAMAGE_DRAIN = 3;
    private static final int DRAIN_FRAMES = 30;
    private static final double ESCAPE_DISTANCE = 50;
    private static final double ESCAPE_STEP = 0.125;
    private static final double FIREBALL_RADIUS = 1;
    private static final int KNOCKING_DOWN = 4;

    private final OniMind mind;
    private final RecentDamage recentDamage = newDamageMemory();
    private final Vec3 from = new Vec3();
    private final Vec3 direction = new Vec3();
    private @Nullable ParticleSpec fireball;
    private boolean throwing;
    private int fireballFrame;
    private int vanishedFrame;
    private boolean tossed;

    SuperNinjaBehavior(OniMind mind) {
        this.mind = mind;
    }

    static RecentDamage newDamageMemory() {
        return new RecentDamage(DAMAGE_MEMORY, DAMAGE_DRAIN, DRAIN_FRAMES);
    }

    void reset() {
        recentDamage.clear();
        throwing = false;
        fireballFrame = 0;
        vanishedFrame = SimMath.LONG_AGO;
        tossed = false;
    }

    void hurt(int damage) {
        recentDamage.add(damage, mind.now());
    }

    /** Ends the approach, so that the next advance makes a new random choice. */
    void endApproach() {
        tossed = false;
    }

    void plan(CombatBehavior behavior, CombatDecisionState decision, Body target) {
        if (recentDamage.amount(mind.now()) >= ESCAPE_DAMAGE
                && decision.distance < ESCAPE_DISTANCE
                && mind.canGesture()
                && escape(target)) {
            return;
        }
        if (throwing) {
            decision.only(CombatMovement.HOLD);
        } else if (behavior == CombatBehavior.SuperNinjaMelee) {
            endApproach();
            decision.weigh(CombatMovement.MELEE, 1);
        } else if (behavior == CombatBehavior.SuperNinjaFireball && mind.now() >= fireballFrame && mind.canGesture()) {
            throwing = true;
            mind.play(NonMeleeAnimationType.THROW_FIREBALL);
        } else {
            approach(decision, target);
        }
    }

    /** Lets the fireball go when its animation comes to its action. */
    void continueThrow(Body target) {
        if (!throwing) {
            return;
        }
        if (!mind.isPlaying(NonMeleeAnimationType.THROW_FIREBALL)) {
            throwing = false;
            fireballFrame = mind.now() + INTERRUPTED_COOLDOWN;
        } else if (mind.hasReachedAction(NonMeleeAnimationType.THROW_FIREBALL)) {
            throwing = false;
            fireballFrame = mind.now() + FIREBALL_COOLDOWN;
            mind.bodyAimPoints
                    .pelvis(target, direction)
                    .addScaled(mind.bodyAimPoints.pelvis(mind.body, from), -1)
                    .normalize();
            mind.gunSimulation.hurl(mind.body, fireball(), from, direction);
            mind.did(AiEventType.THREW_FIREBALL, target);
        }
    }

    private ParticleSpec fireball() {
        if (fireball == null) {
            fireball = ParticleSpec.standInMuzzle(
                    "fireball",
                    mind.assume(Assumption.FIREBALL_SPEED),
                    0,
                    mind.assume(Assumption.FIREBALL_TURN),
                    FIREBALL_RADIUS,
                    DamageAction.standIn(mind.assume(Assumption.FIREBALL_DAMAGE), KNOCKING_DOWN));
        }
        return fireball;
    }

    private void approach(CombatDecisionState decision, Body target) {
        decision.advance(1, 15, 20);
        if (tossed || !mind.canGesture()) {
            return;
        }
        tossed = true;
        if (mind.body.randomStreams().stream(RandomPurpose.BOSS).nextBoolean()) {
            double behind = 15 + 20 * mind.body.randomStreams().fraction(RandomPurpose.BOSS);
            if (decision.distance >= TELEPORT_DISTANCE) {
                teleport(target, -target.facingX() * behind, -target.facingZ() * behind);
            }
        } else if (decision.distance >= INVISIBILITY_DISTANCE && mind.now() - vanishedFrame >= INVISIBILITY_COOLDOWN) {
            vanishedFrame = mind.now();
            mind.body.turnInvisible(INVISIBLE_FRAMES);
            mind.did(AiEventType.TURNED_INVISIBLE);
        }
    }

    /** The game picks the level's flag that is best placed in front of the enemy. Here it is the farthest spot that there is room for. */
    private boolean escape(Body target) {
        for (double share = 1; share > 0; share -= ESCAPE_STEP) {
            double distance = share * mind.assume(Assumption.TELEPORT_DISTANCE);
            if (distance >= ESCAPE_DISTANCE
                    && teleport(target, target.facingX() * distance, target.facingZ() * distance)) {
                recentDamage.clear();
                endApproach();
                return true;
            }
        }
        return false;
    }

    private boolean teleport(Body target, double offsetX, double offsetZ) {
        double x = target.x() + offsetX;
        double z = target.z() + offsetZ;
        if (!mind.fight.terrain().canWalk(target.x(), target.z(), x, z)) {
            return false;
        }
        mind.body.placeAt(x, z);
        mind.body.face(target.x() - x, target.z() - z);
        mind.did(AiEventType.TELEPORTED);
        return true;
    }
}

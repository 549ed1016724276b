package aiprof.simulator.mind.oni;

import aiprof.model.mechanics.weapon.DamageAction;
import aiprof.model.mechanics.weapon.ParticleEffect;
import aiprof.model.mechanics.weapon.ProjectileEmission;
import aiprof.model.mechanics.weapon.ProjectileMotion;
import aiprof.model.mechanics.weapon.RandomQuantity;
import aiprof.model.profile.game.CombatBehavior;
import aiprof.simulator.world.AiEvent;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.terrain.Vec3;
import org.apache.commons.rng.UniformRandomProvider;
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
    private static final double ESCAPE_DISTANCE = 50;
    private static final int ESCAPE_TRIES = 8;
    private static final double FIREBALL_SECONDS = 5;

    private final OniMind mind;
    private final RecentDamage recentDamage = new RecentDamage();
    private final Vec3 from = new Vec3();
    private final Vec3 direction = new Vec3();
    private @Nullable ParticleEffect fireball;
    private boolean throwing;
    private int fireballFrame;
    private int vanishedFrame;
    private boolean tossed;

    SuperNinjaBehavior(OniMind mind) {
        this.mind = mind;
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

    void plan(CombatBehavior behavior, CombatDecision decision, Body target) {
        if (recentDamage.amount(mind.now()) >= ESCAPE_DAMAGE
                && decision.distance < ESCAPE_DISTANCE
                && mind.canGesture()) {
            escape(target);
        } else if (throwing) {
            continueThrow(target);
        } else if (behavior == CombatBehavior.SuperNinjaMelee) {
            endApproach();
            decision.weigh(CombatMovement.MELEE, 1);
        } else if (behavior == CombatBehavior.SuperNinjaFireball && mind.now() >= fireballFrame && mind.canGesture()) {
            throwing = true;
            mind.play(NonCombatAnimation.THROW_FIREBALL);
            fireballFrame = mind.now() + mind.framesOf(NonCombatAnimation.THROW_FIREBALL) - OniMind.TICK;
        } else {
            approach(decision, target);
        }
    }

    private void continueThrow(Body target) {
        boolean due = mind.now() >= fireballFrame;
        if (!mind.isPlaying(NonCombatAnimation.THROW_FIREBALL) && !(due && mind.body.isFree())) {
            throwing = false;
            fireballFrame = mind.now() + INTERRUPTED_COOLDOWN;
        } else if (due) {
            throwing = false;
            fireballFrame = mind.now() + FIREBALL_COOLDOWN;
            mind.bodyAimPoints
                    .pelvis(target, direction)
                    .addScaled(mind.bodyAimPoints.pelvis(mind.body, from), -1)
                    .normalize();
            mind.gunSimulation.hurl(mind.body, fireball(), from, direction);
            mind.did(AiEvent.THREW_FIREBALL, target);
        }
    }

    private ParticleEffect fireball() {
        if (fireball == null) {
            var homing = new ProjectileMotion.Steering(0, 0, 0, mind.assume(Assumption.FIREBALL_TURN), "");
            var damage = new DamageAction(
                    RandomQuantity.of(mind.assume(Assumption.FIREBALL_DAMAGE)),
                    RandomQuantity.ZERO,
                    RandomQuantity.ZERO,
                    4,
                    true,
                    null);
            fireball = ParticleEffect.emitting(ProjectileEmission.single(
                    "fireball",
                    mind.assume(Assumption.FIREBALL_SPEED),
                    ProjectileMotion.plain(FIREBALL_SECONDS, 0, homing, 1),
                    damage));
        }
        return fireball;
    }

    private void approach(CombatDecision decision, Body target) {
        decision.advance(1, 15, 20);
        if (tossed || !mind.canGesture()) {
            return;
        }
        tossed = true;
        if (mind.body.randomStreams().stream(RandomPurpose.BOSS).nextBoolean()) {
            double behind = 15 + 20 * mind.body.randomStreams().fraction(RandomPurpose.BOSS);
            if (decision.distance >= TELEPORT_DISTANCE) {
                teleport(target, target, -target.facingX() * behind, -target.facingZ() * behind);
            }
        } else if (decision.distance >= INVISIBILITY_DISTANCE && mind.now() - vanishedFrame >= INVISIBILITY_COOLDOWN) {
            vanishedFrame = mind.now();
            mind.body.turnInvisible(INVISIBLE_FRAMES);
            mind.did(AiEvent.TURNED_INVISIBLE);
        }
    }

    /** The game picks one of the level's flags. The simulator accepts any spot that can be walked to. */
    private void escape(Body target) {
        recentDamage.clear();
        endApproach();
        UniformRandomProvider random = mind.body.randomStreams().stream(RandomPurpose.BOSS);
        for (int tries = 0; tries < ESCAPE_TRIES; tries++) {
            direction
                    .set(random.nextDouble() - 0.5, 0, random.nextDouble() - 0.5)
                    .normalize();
            direction.scale(mind.assume(Assumption.TELEPORT_DISTANCE));
            if (teleport(target, mind.body, direction.x, direction.z)) {
                return;
            }
        }
    }

    private boolean teleport(Body target, Body anchor, double offsetX, double offsetZ) {
        double x = anchor.x() + offsetX;
        double z = anchor.z() + offsetZ;
        if (!mind.fight.terrain().canWalk(anchor.x(), anchor.z(), x, z)) {
            return false;
        }
        mind.body.placeAt(x, z);
        mind.body.face(target.x() - x, target.z() - z);
        mind.did(AiEvent.TELEPORTED);
        return true;
    }
}

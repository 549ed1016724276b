package aiprof.simulator.oni.combat;

import aiprof.model.game.CombatBehavior;
import aiprof.model.weapon.Damage;
import aiprof.model.weapon.Effect;
import aiprof.model.weapon.Emission;
import aiprof.model.weapon.Flight;
import aiprof.model.weapon.Quantity;
import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Numbers;
import aiprof.simulator.core.Purpose;
import aiprof.simulator.events.Deed;
import aiprof.simulator.math.Vec3;
import aiprof.simulator.oni.agent.Agent;
import aiprof.simulator.oni.agent.Gesture;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** The three super ninja behaviours: fireballs, teleports and invisibility. */
final class SuperNinja {
    private static final int FIREBALL_COOLDOWN = 1200;
    private static final int INTERRUPTED_COOLDOWN = 300;
    private static final int INVISIBLE_FRAMES = 600;
    private static final int FADE_FRAMES = 90;
    private static final int INVISIBILITY_COOLDOWN = 1200;
    private static final double TELEPORT_DISTANCE = 80;
    private static final double INVISIBILITY_DISTANCE = 40;
    private static final int ESCAPE_DAMAGE = 35;
    private static final double ESCAPE_DISTANCE = 50;
    private static final int ESCAPE_TRIES = 8;
    private static final double FIREBALL_SECONDS = 5;

    private final Agent agent;
    private final RecentDamage recentDamage = new RecentDamage();
    private final Vec3 from = new Vec3();
    private final Vec3 direction = new Vec3();
    private @Nullable Effect fireball;
    private boolean throwing;
    private int fireballFrame;
    private int vanishedFrame;
    private boolean tossed;

    SuperNinja(Agent agent) {
        this.agent = agent;
    }

    void reset() {
        recentDamage.clear();
        throwing = false;
        fireballFrame = 0;
        vanishedFrame = Numbers.LONG_AGO;
        tossed = false;
    }

    void hurt(int damage) {
        recentDamage.add(damage, agent.now());
    }

    boolean isHidden() {
        int since = agent.now() - vanishedFrame;
        return since >= FADE_FRAMES && since < INVISIBLE_FRAMES;
    }

    /** Ends the approach, so that the next advance makes a new random choice. */
    void endApproach() {
        tossed = false;
    }

    void plan(CombatBehavior behavior, Plan plan, Body target) {
        if (recentDamage.amount(agent.now()) >= ESCAPE_DAMAGE
                && plan.distance < ESCAPE_DISTANCE
                && agent.canGesture()) {
            escape(target);
        } else if (throwing) {
            continueThrow(target);
        } else if (behavior == CombatBehavior.SuperNinjaMelee) {
            endApproach();
            plan.weigh(Movement.MELEE, 1);
        } else if (behavior == CombatBehavior.SuperNinjaFireball
                && agent.now() >= fireballFrame
                && agent.canGesture()) {
            throwing = true;
            agent.play(Gesture.THROW_FIREBALL);
            fireballFrame = agent.now() + agent.framesOf(Gesture.THROW_FIREBALL) - Agent.TICK;
        } else {
            approach(plan, target);
        }
    }

    private void continueThrow(Body target) {
        boolean due = agent.now() >= fireballFrame;
        if (!agent.isPlaying(Gesture.THROW_FIREBALL) && !(due && agent.body.isFree())) {
            throwing = false;
            fireballFrame = agent.now() + INTERRUPTED_COOLDOWN;
        } else if (due) {
            throwing = false;
            fireballFrame = agent.now() + FIREBALL_COOLDOWN;
            agent.anatomy
                    .pelvis(target, direction)
                    .addScaled(agent.anatomy.pelvis(agent.body, from), -1)
                    .normalize();
            agent.armoury.hurl(agent.body, fireball(), from, direction);
            agent.did(Deed.THREW_FIREBALL, target);
        }
    }

    private Effect fireball() {
        if (fireball == null) {
            var homing = new Flight.Steering(0, 0, 0, agent.assume(Assumption.FIREBALL_TURN), "");
            var damage = new Damage(
                    Quantity.of(agent.assume(Assumption.FIREBALL_DAMAGE)), Quantity.ZERO, Quantity.ZERO, 4, true, null);
            fireball = Effect.emitting(Emission.single(
                    "fireball",
                    agent.assume(Assumption.FIREBALL_SPEED),
                    Flight.plain(FIREBALL_SECONDS, 0, homing, 1),
                    damage));
        }
        return fireball;
    }

    private void approach(Plan plan, Body target) {
        plan.advance(1, 15, 20);
        if (tossed || !agent.canGesture()) {
            return;
        }
        tossed = true;
        if (agent.body.dice().stream(Purpose.BOSS).nextBoolean()) {
            double behind = 15 + 20 * agent.body.dice().fraction(Purpose.BOSS);
            if (plan.distance >= TELEPORT_DISTANCE) {
                teleport(target, target, -target.facingX() * behind, -target.facingZ() * behind);
            }
        } else if (plan.distance >= INVISIBILITY_DISTANCE && agent.now() - vanishedFrame >= INVISIBILITY_COOLDOWN) {
            vanishedFrame = agent.now();
            agent.did(Deed.TURNED_INVISIBLE);
        }
    }

    /** The game picks one of the level's flags. The simulator accepts any spot that can be walked to. */
    private void escape(Body target) {
        recentDamage.clear();
        endApproach();
        UniformRandomProvider random = agent.body.dice().stream(Purpose.BOSS);
        for (int tries = 0; tries < ESCAPE_TRIES; tries++) {
            direction
                    .set(random.nextDouble() - 0.5, 0, random.nextDouble() - 0.5)
                    .normalize();
            direction.scale(agent.assume(Assumption.TELEPORT_DISTANCE));
            if (teleport(target, agent.body, direction.x, direction.z)) {
                return;
            }
        }
    }

    private boolean teleport(Body target, Body anchor, double offsetX, double offsetZ) {
        double x = anchor.x() + offsetX;
        double z = anchor.z() + offsetZ;
        if (!agent.fight.terrain().canWalk(anchor.x(), anchor.z(), x, z)) {
            return false;
        }
        agent.body.placeAt(x, z);
        agent.body.face(target.x() - x, target.z() - z);
        agent.did(Deed.TELEPORTED);
        return true;
    }
}

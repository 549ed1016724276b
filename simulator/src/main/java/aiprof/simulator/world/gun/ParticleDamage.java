package aiprof.simulator.world.gun;

import aiprof.model.mechanics.weapon.DamageAction;
import aiprof.model.mechanics.weapon.RandomQuantity;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.DamageSource;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.Hit;
import aiprof.simulator.world.HitReaction;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.senses.BodyAimPoints;
import aiprof.simulator.world.senses.SoundPropagation;
import aiprof.simulator.world.senses.Stimulus;
import aiprof.simulator.world.terrain.Vec2;
import aiprof.simulator.world.terrain.Vec3;
import java.util.Arrays;
import java.util.function.Function;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Turns a particle's damage actions into hits on bodies. */
final class ParticleDamage {
    private static final int STAGGER_FRAMES = 30;
    private static final int LIFTING_TYPE = 6;
    private static final int LIFT_TO_FALL = 100;
    private static final double SOUND_RADIUS = 120;

    private final Fight fight;
    private final BodyAimPoints bodyAimPoints;
    private final Function<Body, WeaponResistance> resistances;
    private final Hit hit = new Hit();
    private final Vec3 pelvis = new Vec3();
    private final Vec2 heading = new Vec2();
    private double[] lifts = {};

    ParticleDamage(Fight fight, BodyAimPoints bodyAimPoints, Function<Body, WeaponResistance> resistances) {
        this.fight = fight;
        this.bodyAimPoints = bodyAimPoints;
        this.resistances = resistances;
    }

    void reset() {
        if (lifts.length != fight.size()) {
            lifts = new double[fight.size()];
        }
        Arrays.fill(lifts, 0);
    }

    /** Deals full damage to one body, and pushes it along a horizontal vector. */
    void strike(Body shooter, Body victim, DamageAction damage, double alongX, double alongZ) {
        heading.setDirection(alongX, alongZ);
        deal(shooter, victim, damage, 1);
    }

    /** Carries out one damage action of a projectile, which may have just run into a body. */
    void apply(FlyingProjectile projectile, DamageAction damage, @Nullable Body struck) {
        DamageAction.Blast blast = damage.blast();
        if (blast == null) {
            if (struck != null && isOpenTo(projectile, damage, struck)) {
                credit(projectile, struck);
                strike(projectile.shooter, struck, damage, projectile.velocity.x, projectile.velocity.z);
            }
            return;
        }
        Vec3 centre = projectile.position;
        for (int place = 0; place < fight.size(); place++) {
            Body victim = fight.seated(place);
            double distance = bodyAimPoints.pelvis(victim, pelvis).distance(centre);
            if (distance < blast.radius()
                    && isOpenTo(projectile, damage, victim)
                    && fight.terrain().canSee(centre.x, centre.y, centre.z, pelvis.x, pelvis.y, pelvis.z)) {
                credit(projectile, victim);
                heading.setDirection(pelvis.x - centre.x, pelvis.z - centre.z);
                deal(projectile.shooter, victim, damage, blast.strengthAt(distance));
            }
        }
    }

    static double draw(RandomQuantity quantity, Body shooter) {
        if (quantity.isFixed()) {
            return quantity.mean();
        }
        UniformRandomProvider random = shooter.randomStreams().stream(RandomPurpose.PARTICLE);
        double deviations = 2 * random.nextDouble() - 1;
        if (quantity.bellCurve()) {
            // The sum of three uniform draws approximates a normal distribution with a standard deviation of 1.
            deviations += 2 * (random.nextDouble() + random.nextDouble() - 1);
        }
        return quantity.mean() + quantity.spread() * deviations;
    }

    private static boolean isOpenTo(FlyingProjectile projectile, DamageAction damage, Body victim) {
        return victim.isAlive() && !(victim == projectile.shooter && damage.sparesShooter());
    }

    private void credit(FlyingProjectile projectile, Body victim) {
        TrackedShot trackedShot = projectile.trackedShot;
        if (trackedShot != null && !trackedShot.hit && victim.side() != projectile.shooter.side()) {
            trackedShot.hit = true;
            fight.listener().shotHit(fight.frame(), trackedShot.shot, victim.index());
        }
    }

    private void deal(Body shooter, Body victim, DamageAction damage, double strength) {
        WeaponResistance resistance = resistances.apply(victim);
        double share = strength * (1 - resistance.bossShield());
        double felt = share * resistance.shareFelt(damage.type());
        int points = whole(draw(damage.points(), shooter) * share);
        int stun = whole(draw(damage.stun(), shooter) * felt);
        double push = draw(damage.knockback(), shooter) * felt;
        hit.by(
                shooter,
                damage.blast() == null ? DamageSource.SHOT : DamageSource.BLAST,
                damage.type() == LIFTING_TYPE ? 0 : points);
        if (!resistance.steadfast()) {
            hit.pushing(heading.x * push, heading.z * push);
            react(victim, damage.type(), points, stun);
        }
        victim.take(hit);
        SoundPropagation.emit(Stimulus.GUNFIRE, SOUND_RADIUS, victim, shooter);
    }

    private void react(Body victim, int type, int points, int stun) {
        switch (type) {
            case 1 -> hit.causing(stun > 0 ? HitReaction.STUN : HitReaction.TWITCH, stun, stun);
            case 2 -> hit.causing(stun > 0 ? HitReaction.STAGGER : HitReaction.TWITCH, STAGGER_FRAMES, stun);
            case 3 -> hit.causing(HitReaction.BY_PUSH, 0, 0);
            case 4, 5 -> hit.causing(HitReaction.KNOCKDOWN, 0, 0);
            case LIFTING_TYPE -> {
                lifts[victim.index()] += points;
                if (lifts[victim.index()] >= LIFT_TO_FALL) {
                    lifts[victim.index()] = 0;
                    hit.causing(HitReaction.KNOCKDOWN, 0, 0);
                }
            }
            default -> hit.causing(HitReaction.TWITCH, 0, 0);
        }
    }

    private static int whole(double amount) {
        return (int) Math.round(SimMath.clamp(amount, 0, ProfileValueReader.FOR_EVER));
    }
}

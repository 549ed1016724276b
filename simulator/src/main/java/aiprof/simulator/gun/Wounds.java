package aiprof.simulator.gun;

import aiprof.model.weapon.Damage;
import aiprof.model.weapon.Quantity;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.DamageSource;
import aiprof.simulator.core.Fight;
import aiprof.simulator.core.Hit;
import aiprof.simulator.core.Numbers;
import aiprof.simulator.core.Purpose;
import aiprof.simulator.core.Reaction;
import aiprof.simulator.math.Vec3;
import aiprof.simulator.senses.Anatomy;
import aiprof.simulator.senses.Sounds;
import aiprof.simulator.senses.Stimulus;
import aiprof.simulator.terrain.Point;
import java.util.Arrays;
import java.util.function.Function;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Turns a particle's damage actions into hits on bodies. */
final class Wounds {
    private static final int STAGGER_FRAMES = 30;
    private static final int LIFTING_TYPE = 6;
    private static final int LIFT_TO_FALL = 100;
    private static final double SOUND_RADIUS = 120;

    private final Fight fight;
    private final Anatomy anatomy;
    private final Function<Body, Armour> armours;
    private final Hit hit = new Hit();
    private final Vec3 pelvis = new Vec3();
    private final Point heading = new Point();
    private double[] lifts = {};

    Wounds(Fight fight, Anatomy anatomy, Function<Body, Armour> armours) {
        this.fight = fight;
        this.anatomy = anatomy;
        this.armours = armours;
    }

    void reset() {
        if (lifts.length != fight.size()) {
            lifts = new double[fight.size()];
        }
        Arrays.fill(lifts, 0);
    }

    /** Deals full damage to one body, and pushes it along a horizontal vector. */
    void strike(Body shooter, Body victim, Damage damage, double alongX, double alongZ) {
        heading.setDirection(alongX, alongZ);
        deal(shooter, victim, damage, 1);
    }

    /** Carries out one damage action of a projectile, which may have just run into a body. */
    void apply(Missile missile, Damage damage, @Nullable Body struck) {
        Damage.Blast blast = damage.blast();
        if (blast == null) {
            if (struck != null && isOpenTo(missile, damage, struck)) {
                credit(missile, struck);
                strike(missile.shooter, struck, damage, missile.velocity.x, missile.velocity.z);
            }
            return;
        }
        Vec3 centre = missile.position;
        for (int place = 0; place < fight.size(); place++) {
            Body victim = fight.seated(place);
            double distance = anatomy.pelvis(victim, pelvis).distance(centre);
            if (distance < blast.radius()
                    && isOpenTo(missile, damage, victim)
                    && fight.terrain().canSee(centre.x, centre.y, centre.z, pelvis.x, pelvis.y, pelvis.z)) {
                credit(missile, victim);
                heading.setDirection(pelvis.x - centre.x, pelvis.z - centre.z);
                deal(missile.shooter, victim, damage, blast.strengthAt(distance));
            }
        }
    }

    static double draw(Quantity quantity, Body shooter) {
        if (quantity.isFixed()) {
            return quantity.mean();
        }
        UniformRandomProvider random = shooter.dice().stream(Purpose.PARTICLE);
        double deviations = 2 * random.nextDouble() - 1;
        if (quantity.bellCurve()) {
            // The sum of three uniform draws approximates a normal distribution with a standard deviation of 1.
            deviations += 2 * (random.nextDouble() + random.nextDouble() - 1);
        }
        return quantity.mean() + quantity.spread() * deviations;
    }

    private static boolean isOpenTo(Missile missile, Damage damage, Body victim) {
        return victim.isAlive() && !(victim == missile.shooter && damage.sparesShooter());
    }

    private void credit(Missile missile, Body victim) {
        Round round = missile.round;
        if (round != null && !round.hit && victim.side() != missile.shooter.side()) {
            round.hit = true;
            fight.listener().shotHit(fight.frame(), round.shot, victim.index());
        }
    }

    private void deal(Body shooter, Body victim, Damage damage, double strength) {
        Armour armour = armours.apply(victim);
        double share = strength * (1 - armour.bossShield());
        double felt = share * armour.shareFelt(damage.type());
        int points = whole(draw(damage.points(), shooter) * share);
        int stun = whole(draw(damage.stun(), shooter) * felt);
        double push = draw(damage.knockback(), shooter) * felt;
        hit.by(
                shooter,
                damage.blast() == null ? DamageSource.SHOT : DamageSource.BLAST,
                damage.type() == LIFTING_TYPE ? 0 : points);
        if (!armour.steadfast()) {
            hit.pushing(heading.x * push, heading.z * push);
            react(victim, damage.type(), points, stun);
        }
        victim.take(hit);
        Sounds.emit(Stimulus.GUNFIRE, SOUND_RADIUS, victim, shooter);
    }

    private void react(Body victim, int type, int points, int stun) {
        switch (type) {
            case 1 -> hit.causing(stun > 0 ? Reaction.STUN : Reaction.TWITCH, stun, stun);
            case 2 -> hit.causing(stun > 0 ? Reaction.STAGGER : Reaction.TWITCH, STAGGER_FRAMES, stun);
            case 3 -> hit.causing(Reaction.BY_PUSH, 0, 0);
            case 4, 5 -> hit.causing(Reaction.KNOCKDOWN, 0, 0);
            case LIFTING_TYPE -> {
                lifts[victim.index()] += points;
                if (lifts[victim.index()] >= LIFT_TO_FALL) {
                    lifts[victim.index()] = 0;
                    hit.causing(Reaction.KNOCKDOWN, 0, 0);
                }
            }
            default -> hit.causing(Reaction.TWITCH, 0, 0);
        }
    }

    private static int whole(double amount) {
        return (int) Math.round(Numbers.clamp(amount, 0, Fields.FOR_EVER));
    }
}

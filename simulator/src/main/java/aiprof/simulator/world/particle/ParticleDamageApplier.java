package aiprof.simulator.world.particle;

import aiprof.model.mechanics.particle.DamageAction;
import aiprof.model.mechanics.particle.ParticleAction;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.DamageSource;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.Hit;
import aiprof.simulator.world.HitReaction;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.senses.BodyAimPoints;
import aiprof.simulator.world.senses.SoundPropagation;
import aiprof.simulator.world.senses.StimulusType;
import aiprof.simulator.world.terrain.Vec2;
import aiprof.simulator.world.terrain.Vec3;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns a particle's damage actions into hits on bodies. */
final class ParticleDamageApplier {
    private static final int STAGGER_FRAMES = 30;
    private static final int LIFTING_TYPE = 6;
    private static final int LIFT_TO_FALL = 100;
    private static final int MOST_POINTS = 500_000_000;
    private static final double SOUND_RADIUS = 120;

    private final Fight fight;
    private final BodyAimPoints bodyAimPoints;
    private final Function<Body, WeaponResistance> resistances;
    private final Hit hit = new Hit();
    private final Vec3 pelvis = new Vec3();
    private final Vec2 heading = new Vec2();
    private double[] lifts = {};

    /** For each body, the serial of the last tracked particle that hurt it. */
    private int[] lastWounds = {};

    ParticleDamageApplier(Fight fight, BodyAimPoints bodyAimPoints, Function<Body, WeaponResistance> resistances) {
        this.fight = fight;
        this.bodyAimPoints = bodyAimPoints;
        this.resistances = resistances;
    }

    void reset() {
        if (lifts.length != fight.size()) {
            lifts = new double[fight.size()];
            lastWounds = new int[fight.size()];
        }
        Arrays.fill(lifts, 0);
        Arrays.fill(lastWounds, 0);
    }

    void strike(Body attacker, Body victim, DamageAction damage) {
        heading.setDirection(victim.x() - attacker.x(), victim.z() - attacker.z());
        deal(
                attacker,
                victim,
                damage,
                Particle.draw(damage.points(), attacker),
                Particle.draw(damage.stun(), attacker),
                Particle.draw(damage.knockback(), attacker));
    }

    /** Carries out a {@code DamageChar}. Returns false for a repeat, which skips the rest of its event. */
    boolean hitCharacter(Particle particle, ParticleAction action, @Nullable Body struck) {
        DamageAction damage = Objects.requireNonNull(action.damage());
        if (struck == null || !isOpenTo(particle, damage, struck)) {
            return true;
        }
        if (isRepeat(particle, damage, struck)) {
            return false;
        }
        heading.setDirection(particle.velocity.x, particle.velocity.z);
        wound(particle, struck, damage, 1);
        return true;
    }

    void blast(Particle particle, ParticleAction action) {
        DamageAction damage = Objects.requireNonNull(action.damage());
        DamageAction.Blast blast = Objects.requireNonNull(damage.blast());
        double radius = particle.read(blast.radius());
        particle.blastRadius = SimMath.clamp(radius, particle.blastRadius, MOST_POINTS);
        Vec3 centre = particle.position;
        for (int place = 0; place < fight.size(); place++) {
            Body victim = fight.seated(place);
            double distance = bodyAimPoints.pelvis(victim, pelvis).distance(centre);
            if (distance < radius
                    && isOpenTo(particle, damage, victim)
                    && !isRepeat(particle, damage, victim)
                    && fight.terrain().canSee(centre.x, centre.y, centre.z, pelvis.x, pelvis.y, pelvis.z)) {
                heading.setDirection(pelvis.x - centre.x, pelvis.z - centre.z);
                wound(particle, victim, damage, blast.strengthAt(distance / radius));
            }
        }
    }

    private static boolean isOpenTo(Particle particle, DamageAction damage, Body victim) {
        return victim.isAlive() && !particle.chopped && !(victim == particle.owner && damage.sparesShooter());
    }

    private boolean isRepeat(Particle particle, DamageAction damage, Body victim) {
        return damage.tracked() && lastWounds[victim.index()] == particle.serial;
    }

    private void wound(Particle particle, Body victim, DamageAction damage, double strength) {
        if (damage.tracked()) {
            lastWounds[victim.index()] = particle.serial;
        }
        ShotInFlight shot = particle.shot;
        if (shot != null && !shot.hit && victim.side() != particle.owner.side()) {
            shot.hit = true;
            fight.listener().shotHit(fight.frame(), shot.shot, victim.index());
        }
        deal(
                particle.owner,
                victim,
                damage,
                strength * particle.read(damage.points()),
                strength * particle.read(damage.stun()),
                strength * particle.read(damage.knockback()));
    }

    private void deal(Body shooter, Body victim, DamageAction damage, double points, double stun, double knockback) {
        WeaponResistance resistance = resistances.apply(victim);
        double share = 1 - resistance.bossShield();
        double felt = share * resistance.shareFelt(damage.type());
        int lost = whole(points * share);
        hit.by(
                shooter,
                damage.blast() == null ? DamageSource.SHOT : DamageSource.BLAST,
                damage.type() == LIFTING_TYPE ? 0 : lost);
        if (!resistance.steadfast()) {
            hit.pushing(heading.x * knockback * felt, heading.z * knockback * felt);
            react(victim, damage.type(), lost, whole(stun * felt));
        }
        victim.take(hit);
        SoundPropagation.emitClash(StimulusType.GUNFIRE, SOUND_RADIUS, victim, shooter, victim);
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
        return (int) Math.round(SimMath.clamp(amount, 0, MOST_POINTS));
    }
}

package aiprof.simulator.world.gun;

import aiprof.model.mechanics.weapon.ParticleEffect;
import aiprof.model.mechanics.weapon.ProjectileEmission;
import aiprof.model.mechanics.weapon.ProjectileMotion;
import aiprof.model.mechanics.weapon.ProjectileSpec;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.senses.BodyAimPoints;
import aiprof.simulator.world.senses.PerceivingMind;
import aiprof.simulator.world.senses.Stimulus;
import aiprof.simulator.world.terrain.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The particles in the air: their flight, what they run into, and what they emit. */
public final class ProjectileSimulation {
    static final double FRAME_SECONDS = 1.0 / SimMath.FRAMES_PER_SECOND;

    /** The maximum number of live particles, which bounds the work per frame. */
    private static final int CAPACITY = 256;

    private static final int LONGEST_LIFE = 20 * SimMath.FRAMES_PER_SECOND;
    static final double FASTEST = 1e6;
    private static final int SPENT_TEST_FRAMES = 4;

    /** A projectile stops this share of its step short of a wall, so that its blast is on the near side. */
    private static final double WALL_GAP = 0.01;

    /** A placeholder projectile that represents the weapon while its firing effect runs. */
    private static final ProjectileSpec MUZZLE = new ProjectileSpec(
            "",
            ProjectileMotion.plain(0, 0, ProjectileMotion.Steering.NONE, 0),
            ParticleEffect.NONE,
            ParticleEffect.NONE,
            ParticleEffect.NONE,
            ParticleEffect.NONE,
            ParticleEffect.NONE);

    private final Fight fight;
    private final BodyAimPoints bodyAimPoints;
    private final ParticleDamage particleDamage;
    private final double bodyRadius;
    private final List<FlyingProjectile> pool = new ArrayList<>();
    private final SegmentCollision segmentCollision = new SegmentCollision();
    private final ConeScatter scatter = new ConeScatter();
    private final Vec3 scratch = new Vec3();
    private @Nullable FlyingProjectile muzzle;
    private int count;
    private int serials;
    private double firstStray;

    ProjectileSimulation(Fight fight, BodyAimPoints bodyAimPoints, ParticleDamage particleDamage) {
        this.fight = fight;
        this.bodyAimPoints = bodyAimPoints;
        this.particleDamage = particleDamage;
        bodyRadius = fight.assumptions().use(Assumption.BODY_RADIUS);
    }

    public int size() {
        return count;
    }

    public FlyingProjectile get(int index) {
        return pool.get(index);
    }

    /** Returns the angle by which the first projectile strayed. */
    double launch(
            Body shooter,
            @Nullable TrackedShot trackedShot,
            ParticleEffect effect,
            Vec3 from,
            Vec3 direction,
            double inaccuracy) {
        if (muzzle == null) {
            muzzle = new FlyingProjectile(MUZZLE, shooter);
        }
        muzzle.shooter = shooter;
        muzzle.lastStruck = shooter;
        muzzle.trackedShot = trackedShot;
        muzzle.inaccuracy = inaccuracy;
        muzzle.position.set(from);
        muzzle.heading.set(direction);
        muzzle.velocity
                .set(shooter.velocityX(), shooter.velocityY(), shooter.velocityZ())
                .scale(SimMath.FRAMES_PER_SECOND);
        firstStray = 0;
        carryOut(muzzle, effect, null);
        return firstStray;
    }

    void clear() {
        while (count > 0) {
            retire(count - 1);
        }
        serials = 0;
    }

    void advance() {
        boolean deaths = false;
        // Particles emitted during the loop are appended, so they move in the same frame.
        for (int index = 0; index < count; index++) {
            FlyingProjectile flyingProjectile = pool.get(index);
            fly(flyingProjectile);
            deaths |= flyingProjectile.dead;
        }
        for (int index = count - 1; deaths && index >= 0; index--) {
            if (pool.get(index).dead) {
                retire(index);
            }
        }
    }

    private void retire(int index) {
        FlyingProjectile flyingProjectile = pool.get(index);
        if (flyingProjectile.trackedShot != null) {
            flyingProjectile.trackedShot.projectiles--;
        }
        pool.set(index, pool.set(--count, flyingProjectile));
    }

    private void fly(FlyingProjectile flyingProjectile) {
        ProjectileSpec kind = flyingProjectile.kind;
        if (!flyingProjectile.created) {
            flyingProjectile.created = true;
            carryOut(flyingProjectile, kind.onCreation(), null);
        }
        if (flyingProjectile.busy && !flyingProjectile.dead) {
            carryOut(flyingProjectile, kind.onEachFrame(), null);
            flyingProjectile.steer(bodyAimPoints, scratch);
        }
        if (!flyingProjectile.dead && !flyingProjectile.resting) {
            flyingProjectile.velocity.y -= kind.flight().gravity() * (ProjectileMotion.GRAVITY * FRAME_SECONDS);
            travel(flyingProjectile, kind);
        }
        flyingProjectile.dead |= flyingProjectile.direct
                && flyingProjectile.framesLeft % SPENT_TEST_FRAMES == 0
                && flyingProjectile.hasPassedEveryone();
        if (!flyingProjectile.dead && --flyingProjectile.framesLeft <= 0) {
            carryOut(flyingProjectile, kind.onExpiry(), null);
            flyingProjectile.dead = true;
        }
    }

    private void travel(FlyingProjectile flyingProjectile, ProjectileSpec kind) {
        ProjectileMotion projectileMotion = kind.flight();
        Vec3 from = segmentCollision.start.set(flyingProjectile.position);
        Vec3 step = segmentCollision.step.set(flyingProjectile.velocity).scale(FRAME_SECONDS);
        // The mean of the speeds before and after the frame's fall keeps the path on the true parabola.
        step.y += projectileMotion.gravity() * (ProjectileMotion.GRAVITY * FRAME_SECONDS * FRAME_SECONDS / 2);
        if (!(step.lengthSquared() <= FASTEST * FASTEST)) {
            flyingProjectile.dead = true;
            return;
        }
        double clear = projectileMotion.hitsWalls()
                ? fight.terrain().clearShare(from.x, from.y, from.z, from.x + step.x, from.y + step.y, from.z + step.z)
                : 1;
        double share = clear;
        Body struck = null;
        double notice = bodyRadius + Math.max(projectileMotion.collisionRadius(), projectileMotion.alertRadius());
        for (int place = 0; place < fight.size(); place++) {
            Body body = fight.seated(place);
            if (body != flyingProjectile.lastStruck && segmentCollision.mayPassWithin(body, notice) && body.isAlive()) {
                whistlePast(flyingProjectile, body, place, clear);
                double entry = projectileMotion.hitsCharacters()
                        ? segmentCollision.entry(body, bodyRadius, projectileMotion.collisionRadius())
                        : SegmentCollision.MISSES;
                if (entry <= share) {
                    share = entry;
                    struck = body;
                }
            }
        }
        if (struck != null) {
            flyingProjectile.position.addScaled(step, share);
            flyingProjectile.lastStruck = struck;
            collide(flyingProjectile, kind.onCharacter(), struck);
        } else if (clear < 1) {
            flyingProjectile.position.addScaled(step, Math.max(0, clear - WALL_GAP));
            flyingProjectile.lastStruck = null;
            collide(flyingProjectile, kind.onWall(), null);
        } else {
            flyingProjectile.position.add(step);
        }
    }

    private void whistlePast(FlyingProjectile flyingProjectile, Body body, int place, double clear) {
        double radius = flyingProjectile.kind.flight().alertRadius();
        if ((flyingProjectile.heardBy & (1L << place)) == 0
                && radius > 0
                && body.side() != flyingProjectile.shooter.side()
                && body.mind() instanceof PerceivingMind ears
                && segmentCollision.entry(body, 0, radius) <= clear) {
            flyingProjectile.heardBy |= 1L << place;
            ears.hear(
                    Stimulus.GUNFIRE,
                    flyingProjectile.shooter,
                    flyingProjectile.shooter.x(),
                    flyingProjectile.shooter.z());
        }
    }

    private void collide(FlyingProjectile flyingProjectile, ParticleEffect effect, @Nullable Body struck) {
        if (effect.fate() == ParticleEffect.Fate.BOUNCES) {
            Vec3 velocity = flyingProjectile.velocity;
            boolean onFloor =
                    struck == null && velocity.y < 0 && flyingProjectile.position.y + velocity.y * FRAME_SECONDS <= 0;
            velocity.scale(SimMath.saturate(effect.rebound()) * (onFloor ? 1 : -1));
            velocity.y = -velocity.y;
        }
        carryOut(flyingProjectile, effect, struck);
        // A particle whose wall collision effect would let it fly on stops at the wall.
        flyingProjectile.resting |= struck == null && effect.fate() == ParticleEffect.Fate.FLIES_ON;
        if (flyingProjectile.dead) {
            fight.listener()
                    .projectileEnded(
                            fight.frame(),
                            flyingProjectile.shooter.index(),
                            flyingProjectile.position,
                            effect.blastRadius());
        }
    }

    private void carryOut(FlyingProjectile flyingProjectile, ParticleEffect effect, @Nullable Body struck) {
        for (int index = 0; index < effect.damages().size(); index++) {
            particleDamage.apply(flyingProjectile, effect.damages().get(index), struck);
        }
        for (int index = 0; index < effect.emissions().size(); index++) {
            emit(flyingProjectile, effect.emissions().get(index));
        }
        if (effect.fuse() > 0) {
            flyingProjectile.framesLeft = Math.min(flyingProjectile.framesLeft, frames(effect.fuse()));
        }
        flyingProjectile.resting |= effect.fate() == ParticleEffect.Fate.STOPS;
        flyingProjectile.dead |= effect.fate() == ParticleEffect.Fate.DIES;
    }

    private void emit(FlyingProjectile parent, ProjectileEmission emission) {
        Body shooter = parent.shooter;
        for (int copies = Math.min(emission.copies(), CAPACITY - count); copies > 0; copies--) {
            if (emission.probability() >= 1
                    || shooter.randomStreams().fraction(RandomPurpose.PARTICLE) < emission.probability()) {
                FlyingProjectile child = spawn(parent, emission.projectile());
                double stray = scatter.stray(child.heading, emission.cone(), parent.inaccuracy, shooter);
                firstStray = firstStray == 0 ? stray : firstStray;
                child.velocity
                        .set(child.heading)
                        .scale(SimMath.within(ParticleDamage.draw(emission.speed(), shooter), FASTEST));
                if (emission.inheritsVelocity()) {
                    child.velocity.add(parent.velocity);
                }
            }
        }
    }

    private FlyingProjectile spawn(FlyingProjectile parent, ProjectileSpec kind) {
        if (count == pool.size()) {
            pool.add(new FlyingProjectile(kind, parent.shooter));
        }
        FlyingProjectile child = pool.get(count++);
        child.kind = kind;
        child.shooter = parent.shooter;
        child.trackedShot = parent.trackedShot;
        child.lastStruck = parent.lastStruck;
        child.inaccuracy = parent.inaccuracy;
        child.position.set(parent.position);
        child.heading.set(parent.heading);
        child.serial = ++serials;
        child.framesLeft = frames(ParticleDamage.draw(kind.flight().lifetime(), parent.shooter));
        ProjectileMotion.Steering steering = kind.flight().steering();
        child.busy = kind.onEachFrame().isHarmful() || steering.changesSpeed() || steering.homing() > 0;
        child.direct = !child.busy
                && kind.onWall().fate() == ParticleEffect.Fate.DIES
                && !kind.onWall().isHarmful()
                && !kind.onExpiry().isHarmful();
        child.created = false;
        child.resting = false;
        child.dead = false;
        child.heardBy = 0;
        if (child.trackedShot != null) {
            child.trackedShot.projectiles++;
        }
        return child;
    }

    private static int frames(double seconds) {
        return seconds > 0
                ? (int) Math.min(Math.ceil(seconds * SimMath.FRAMES_PER_SECOND), LONGEST_LIFE)
                : LONGEST_LIFE;
    }
}

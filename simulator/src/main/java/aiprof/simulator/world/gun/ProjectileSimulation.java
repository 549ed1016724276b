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
    private final BodyAimPoints points;
    private final ParticleDamage damage;
    private final double bodyRadius;
    private final List<FlyingProjectile> pool = new ArrayList<>();
    private final SegmentCollision collision = new SegmentCollision();
    private final ConeScatter scatter = new ConeScatter();
    private final Vec3 scratch = new Vec3();
    private @Nullable FlyingProjectile muzzle;
    private int count;
    private int serials;
    private double firstStray;

    ProjectileSimulation(Fight fight, BodyAimPoints points, ParticleDamage damage) {
        this.fight = fight;
        this.points = points;
        this.damage = damage;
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
            FlyingProjectile projectile = pool.get(index);
            fly(projectile);
            deaths |= projectile.dead;
        }
        for (int index = count - 1; deaths && index >= 0; index--) {
            if (pool.get(index).dead) {
                retire(index);
            }
        }
    }

    private void retire(int index) {
        FlyingProjectile projectile = pool.get(index);
        if (projectile.trackedShot != null) {
            projectile.trackedShot.projectiles--;
        }
        pool.set(index, pool.set(--count, projectile));
    }

    private void fly(FlyingProjectile projectile) {
        ProjectileSpec kind = projectile.kind;
        if (!projectile.created) {
            projectile.created = true;
            carryOut(projectile, kind.onCreation(), null);
        }
        if (projectile.busy && !projectile.dead) {
            carryOut(projectile, kind.onEachFrame(), null);
            projectile.steer(points, scratch);
        }
        if (!projectile.dead && !projectile.resting) {
            projectile.velocity.y -= kind.flight().gravity() * (ProjectileMotion.GRAVITY * FRAME_SECONDS);
            travel(projectile, kind);
        }
        projectile.dead |=
                projectile.direct && projectile.framesLeft % SPENT_TEST_FRAMES == 0 && projectile.hasPassedEveryone();
        if (!projectile.dead && --projectile.framesLeft <= 0) {
            carryOut(projectile, kind.onExpiry(), null);
            projectile.dead = true;
        }
    }

    private void travel(FlyingProjectile projectile, ProjectileSpec kind) {
        ProjectileMotion motion = kind.flight();
        Vec3 from = collision.start.set(projectile.position);
        Vec3 step = collision.step.set(projectile.velocity).scale(FRAME_SECONDS);
        // The mean of the speeds before and after the frame's fall keeps the path on the true parabola.
        step.y += motion.gravity() * (ProjectileMotion.GRAVITY * FRAME_SECONDS * FRAME_SECONDS / 2);
        if (!(step.lengthSquared() <= FASTEST * FASTEST)) {
            projectile.dead = true;
            return;
        }
        double clear = motion.hitsWalls()
                ? fight.terrain().clearShare(from.x, from.y, from.z, from.x + step.x, from.y + step.y, from.z + step.z)
                : 1;
        double share = clear;
        Body struck = null;
        double notice = bodyRadius + Math.max(motion.collisionRadius(), motion.alertRadius());
        for (int place = 0; place < fight.size(); place++) {
            Body body = fight.seated(place);
            if (body != projectile.lastStruck && collision.mayPassWithin(body, notice) && body.isAlive()) {
                whistlePast(projectile, body, place, clear);
                double entry = motion.hitsCharacters()
                        ? collision.entry(body, bodyRadius, motion.collisionRadius())
                        : SegmentCollision.MISSES;
                if (entry <= share) {
                    share = entry;
                    struck = body;
                }
            }
        }
        if (struck != null) {
            projectile.position.addScaled(step, share);
            projectile.lastStruck = struck;
            collide(projectile, kind.onCharacter(), struck);
        } else if (clear < 1) {
            projectile.position.addScaled(step, Math.max(0, clear - WALL_GAP));
            projectile.lastStruck = null;
            collide(projectile, kind.onWall(), null);
        } else {
            projectile.position.add(step);
        }
    }

    private void whistlePast(FlyingProjectile projectile, Body body, int place, double clear) {
        double radius = projectile.kind.flight().alertRadius();
        if ((projectile.heardBy & (1L << place)) == 0
                && radius > 0
                && body.side() != projectile.shooter.side()
                && body.mind() instanceof PerceivingMind ears
                && collision.entry(body, 0, radius) <= clear) {
            projectile.heardBy |= 1L << place;
            ears.hear(Stimulus.GUNFIRE, projectile.shooter, projectile.shooter.x(), projectile.shooter.z());
        }
    }

    private void collide(FlyingProjectile projectile, ParticleEffect effect, @Nullable Body struck) {
        if (effect.fate() == ParticleEffect.Fate.BOUNCES) {
            Vec3 velocity = projectile.velocity;
            boolean onFloor =
                    struck == null && velocity.y < 0 && projectile.position.y + velocity.y * FRAME_SECONDS <= 0;
            velocity.scale(SimMath.saturate(effect.rebound()) * (onFloor ? 1 : -1));
            velocity.y = -velocity.y;
        }
        carryOut(projectile, effect, struck);
        // A particle whose wall collision effect would let it fly on stops at the wall.
        projectile.resting |= struck == null && effect.fate() == ParticleEffect.Fate.FLIES_ON;
        if (projectile.dead) {
            fight.listener()
                    .projectileEnded(
                            fight.frame(), projectile.shooter.index(), projectile.position, effect.blastRadius());
        }
    }

    private void carryOut(FlyingProjectile projectile, ParticleEffect effect, @Nullable Body struck) {
        for (int index = 0; index < effect.damages().size(); index++) {
            damage.apply(projectile, effect.damages().get(index), struck);
        }
        for (int index = 0; index < effect.emissions().size(); index++) {
            emit(projectile, effect.emissions().get(index));
        }
        if (effect.fuse() > 0) {
            projectile.framesLeft = Math.min(projectile.framesLeft, frames(effect.fuse()));
        }
        projectile.resting |= effect.fate() == ParticleEffect.Fate.STOPS;
        projectile.dead |= effect.fate() == ParticleEffect.Fate.DIES;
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

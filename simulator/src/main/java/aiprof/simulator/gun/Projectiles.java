package aiprof.simulator.gun;

import aiprof.model.weapon.Effect;
import aiprof.model.weapon.Emission;
import aiprof.model.weapon.Flight;
import aiprof.model.weapon.Projectile;
import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Fight;
import aiprof.simulator.core.Numbers;
import aiprof.simulator.core.Purpose;
import aiprof.simulator.math.Vec3;
import aiprof.simulator.senses.Anatomy;
import aiprof.simulator.senses.Perceiver;
import aiprof.simulator.senses.Stimulus;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The particles in the air: their flight, what they run into, and what they emit. */
public final class Projectiles {
    static final double FRAME_SECONDS = 1.0 / Numbers.FRAMES_PER_SECOND;

    /** The maximum number of live particles, which bounds the work per frame. */
    private static final int CAPACITY = 256;

    private static final int LONGEST_LIFE = 20 * Numbers.FRAMES_PER_SECOND;
    static final double FASTEST = 1e6;
    private static final int SPENT_TEST_FRAMES = 4;

    /** A projectile stops this share of its step short of a wall, so that its blast is on the near side. */
    private static final double WALL_GAP = 0.01;

    /** A placeholder projectile that represents the weapon while its firing effect runs. */
    private static final Projectile MUZZLE = new Projectile(
            "",
            Flight.plain(0, 0, Flight.Steering.NONE, 0),
            Effect.NONE,
            Effect.NONE,
            Effect.NONE,
            Effect.NONE,
            Effect.NONE);

    private final Fight fight;
    private final Anatomy anatomy;
    private final Wounds wounds;
    private final double bodyRadius;
    private final List<Missile> pool = new ArrayList<>();
    private final Sweep sweep = new Sweep();
    private final Scatter scatter = new Scatter();
    private final Vec3 scratch = new Vec3();
    private @Nullable Missile muzzle;
    private int count;
    private int serials;
    private double firstStray;

    Projectiles(Fight fight, Anatomy anatomy, Wounds wounds) {
        this.fight = fight;
        this.anatomy = anatomy;
        this.wounds = wounds;
        bodyRadius = fight.assumptions().use(Assumption.BODY_RADIUS);
    }

    public int size() {
        return count;
    }

    public Missile get(int index) {
        return pool.get(index);
    }

    /** Returns the angle by which the first projectile strayed. */
    double launch(Body shooter, @Nullable Round round, Effect effect, Vec3 from, Vec3 direction, double inaccuracy) {
        if (muzzle == null) {
            muzzle = new Missile(MUZZLE, shooter);
        }
        muzzle.shooter = shooter;
        muzzle.lastStruck = shooter;
        muzzle.round = round;
        muzzle.inaccuracy = inaccuracy;
        muzzle.position.set(from);
        muzzle.heading.set(direction);
        muzzle.velocity
                .set(shooter.velocityX(), shooter.velocityY(), shooter.velocityZ())
                .scale(Numbers.FRAMES_PER_SECOND);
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
            Missile missile = pool.get(index);
            fly(missile);
            deaths |= missile.dead;
        }
        for (int index = count - 1; deaths && index >= 0; index--) {
            if (pool.get(index).dead) {
                retire(index);
            }
        }
    }

    private void retire(int index) {
        Missile missile = pool.get(index);
        if (missile.round != null) {
            missile.round.projectiles--;
        }
        pool.set(index, pool.set(--count, missile));
    }

    private void fly(Missile missile) {
        Projectile kind = missile.kind;
        if (!missile.created) {
            missile.created = true;
            carryOut(missile, kind.onCreation(), null);
        }
        if (missile.busy && !missile.dead) {
            carryOut(missile, kind.onEachFrame(), null);
            missile.steer(anatomy, scratch);
        }
        if (!missile.dead && !missile.resting) {
            missile.velocity.y -= kind.flight().gravity() * (Flight.GRAVITY * FRAME_SECONDS);
            travel(missile, kind);
        }
        missile.dead |= missile.direct && missile.framesLeft % SPENT_TEST_FRAMES == 0 && missile.hasPassedEveryone();
        if (!missile.dead && --missile.framesLeft <= 0) {
            carryOut(missile, kind.onExpiry(), null);
            missile.dead = true;
        }
    }

    private void travel(Missile missile, Projectile kind) {
        Flight flight = kind.flight();
        Vec3 from = sweep.start.set(missile.position);
        Vec3 step = sweep.step.set(missile.velocity).scale(FRAME_SECONDS);
        // The mean of the speeds before and after the frame's fall keeps the path on the true parabola.
        step.y += flight.gravity() * (Flight.GRAVITY * FRAME_SECONDS * FRAME_SECONDS / 2);
        if (!(step.lengthSquared() <= FASTEST * FASTEST)) {
            missile.dead = true;
            return;
        }
        double clear = flight.hitsWalls()
                ? fight.terrain().clearShare(from.x, from.y, from.z, from.x + step.x, from.y + step.y, from.z + step.z)
                : 1;
        double share = clear;
        Body struck = null;
        double notice = bodyRadius + Math.max(flight.collisionRadius(), flight.alertRadius());
        for (int place = 0; place < fight.size(); place++) {
            Body body = fight.seated(place);
            if (body != missile.lastStruck && sweep.mayPassWithin(body, notice) && body.isAlive()) {
                whistlePast(missile, body, place, clear);
                double entry = flight.hitsCharacters()
                        ? sweep.entry(body, bodyRadius, flight.collisionRadius())
                        : Sweep.MISSES;
                if (entry <= share) {
                    share = entry;
                    struck = body;
                }
            }
        }
        if (struck != null) {
            missile.position.addScaled(step, share);
            missile.lastStruck = struck;
            collide(missile, kind.onCharacter(), struck);
        } else if (clear < 1) {
            missile.position.addScaled(step, Math.max(0, clear - WALL_GAP));
            missile.lastStruck = null;
            collide(missile, kind.onWall(), null);
        } else {
            missile.position.add(step);
        }
    }

    private void whistlePast(Missile missile, Body body, int place, double clear) {
        double radius = missile.kind.flight().alertRadius();
        if ((missile.heardBy & (1L << place)) == 0
                && radius > 0
                && body.side() != missile.shooter.side()
                && body.mind() instanceof Perceiver ears
                && sweep.entry(body, 0, radius) <= clear) {
            missile.heardBy |= 1L << place;
            ears.hear(Stimulus.GUNFIRE, missile.shooter, missile.shooter.x(), missile.shooter.z());
        }
    }

    private void collide(Missile missile, Effect effect, @Nullable Body struck) {
        if (effect.fate() == Effect.Fate.BOUNCES) {
            Vec3 velocity = missile.velocity;
            boolean onFloor = struck == null && velocity.y < 0 && missile.position.y + velocity.y * FRAME_SECONDS <= 0;
            velocity.scale(Numbers.saturate(effect.rebound()) * (onFloor ? 1 : -1));
            velocity.y = -velocity.y;
        }
        carryOut(missile, effect, struck);
        // A particle whose wall collision effect would let it fly on stops at the wall.
        missile.resting |= struck == null && effect.fate() == Effect.Fate.FLIES_ON;
        if (missile.dead) {
            fight.listener()
                    .projectileEnded(fight.frame(), missile.shooter.index(), missile.position, effect.blastRadius());
        }
    }

    private void carryOut(Missile missile, Effect effect, @Nullable Body struck) {
        for (int index = 0; index < effect.damages().size(); index++) {
            wounds.apply(missile, effect.damages().get(index), struck);
        }
        for (int index = 0; index < effect.emissions().size(); index++) {
            emit(missile, effect.emissions().get(index));
        }
        if (effect.fuse() > 0) {
            missile.framesLeft = Math.min(missile.framesLeft, frames(effect.fuse()));
        }
        missile.resting |= effect.fate() == Effect.Fate.STOPS;
        missile.dead |= effect.fate() == Effect.Fate.DIES;
    }

    private void emit(Missile parent, Emission emission) {
        Body shooter = parent.shooter;
        for (int copies = Math.min(emission.copies(), CAPACITY - count); copies > 0; copies--) {
            if (emission.probability() >= 1 || shooter.dice().fraction(Purpose.PARTICLE) < emission.probability()) {
                Missile child = spawn(parent, emission.projectile());
                double stray = scatter.stray(child.heading, emission.cone(), parent.inaccuracy, shooter);
                firstStray = firstStray == 0 ? stray : firstStray;
                child.velocity
                        .set(child.heading)
                        .scale(Numbers.within(Wounds.draw(emission.speed(), shooter), FASTEST));
                if (emission.inheritsVelocity()) {
                    child.velocity.add(parent.velocity);
                }
            }
        }
    }

    private Missile spawn(Missile parent, Projectile kind) {
        if (count == pool.size()) {
            pool.add(new Missile(kind, parent.shooter));
        }
        Missile child = pool.get(count++);
        child.kind = kind;
        child.shooter = parent.shooter;
        child.round = parent.round;
        child.lastStruck = parent.lastStruck;
        child.inaccuracy = parent.inaccuracy;
        child.position.set(parent.position);
        child.heading.set(parent.heading);
        child.serial = ++serials;
        child.framesLeft = frames(Wounds.draw(kind.flight().lifetime(), parent.shooter));
        Flight.Steering steering = kind.flight().steering();
        child.busy = kind.onEachFrame().isHarmful() || steering.changesSpeed() || steering.homing() > 0;
        child.direct = !child.busy
                && kind.onWall().fate() == Effect.Fate.DIES
                && !kind.onWall().isHarmful()
                && !kind.onExpiry().isHarmful();
        child.created = false;
        child.resting = false;
        child.dead = false;
        child.heardBy = 0;
        if (child.round != null) {
            child.round.projectiles++;
        }
        return child;
    }

    private static int frames(double seconds) {
        return seconds > 0
                ? (int) Math.min(Math.ceil(seconds * Numbers.FRAMES_PER_SECOND), LONGEST_LIFE)
                : LONGEST_LIFE;
    }
}

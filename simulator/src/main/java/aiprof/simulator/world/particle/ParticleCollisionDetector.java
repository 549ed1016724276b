package aiprof.simulator.world.particle;

import aiprof.model.mechanics.particle.ParticleSpec;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.senses.SoundPropagation;
import aiprof.simulator.world.terrain.Vec3;
import org.jspecify.annotations.Nullable;

/** Finds what a particle runs into, and holds that collision while its event runs. */
final class ParticleCollisionDetector {
    /** A particle stops this far short of a surface, so that its blast and its children start on the near side. */
    private static final double GAP = 0.01;

    private static final double PROBE = 3 * GAP;
    private static final double RESTING_SPEED = 1;
    private static final double LONGEST_STEP = 1e6;

    /** The bit of {@link Particle#metBy} that stands for a wall which the particle has flown into. */
    private static final long WALL = Long.MIN_VALUE;

    private final Fight fight;
    private final ShotHitTest path;
    private final Vec3 normal = new Vec3();
    private double bodyRadius;
    private double sphereMargin;
    private double share;
    private @Nullable Body struck;
    private int struckPlace;
    private @Nullable Particle colliding;

    ParticleCollisionDetector(Fight fight) {
        this.fight = fight;
        path = new ShotHitTest(fight.assumptions());
    }

    /** Whether the particle meets a wall or a body within some seconds at its present velocity. */
    boolean sweep(Particle particle, double seconds) {
        ParticleSpec spec = particle.spec;
        if (particle.chopped || !(spec.hitsCharacters() || spec.hitsWalls() || spec.alertRadius() > 0)) {
            return false;
        }
        beginStep(particle);
        path.start.set(particle.position);
        if (!(path.step.set(particle.velocity).scale(seconds).lengthSquared() <= LONGEST_STEP * LONGEST_STEP)) {
            particle.dead = true;
            return false;
        }
        double clear = spec.hitsWalls() && !particle.resting && !particle.attached ? clearOfWalls(particle) : 1;
        share = clear;
        struck = null;
        for (int place = 0; place < fight.size(); place++) {
            Body body = fight.seated(place);
            if (ShotHitTest.mayPassWithin(path.start, path.step.x, path.step.z, body, reachOf(particle, body, place))
                    && body.isAlive()) {
                passBy(particle, body, place, clear);
            }
        }
        return struck != null || clear < 1;
    }

    /** A quick test, for a particle that flies straight, that nothing is near its path in this frame. */
    boolean isClearForAFrame(Particle particle) {
        beginStep(particle);
        Vec3 from = particle.position;
        double stepX = particle.velocity.x * ParticleSimulation.FRAME_SECONDS;
        double stepZ = particle.velocity.z * ParticleSimulation.FRAME_SECONDS;
        for (int place = 0; place < fight.size(); place++) {
            Body body = fight.seated(place);
            if (ShotHitTest.mayPassWithin(from, stepX, stepZ, body, reachOf(particle, body, place))
                    && !(body == particle.owner && particle.insideOwner)) {
                return false;
            }
        }
        double toY = from.y + particle.velocity.y * ParticleSimulation.FRAME_SECONDS;
        return fight.terrain().clearShare(from.x, from.y, from.z, from.x + stepX, toY, from.z + stepZ) >= 1;
    }

    /** The share of the swept time before the collision. */
    double share() {
        return share;
    }

    /** Null for a wall. */
    @Nullable
    Body struck() {
        return struck;
    }

    /** Starts the collision that the last sweep found. */
    void begin(Particle particle) {
        colliding = particle;
        double length = path.step.length();
        if (length > 0 && particle.position.distanceSquared(path.start) > 0) {
            particle.position.set(path.start).addScaled(path.step, Math.max(0, share - GAP / length));
        }
        particle.metBy |= struck == null ? 0 : 1L << struckPlace;
    }

    /** Settles what becomes of a particle that is still heading into the wall. */
    void end(Particle particle) {
        if (struck == null && !particle.dead && particle.velocity.dot(findNormal(particle)) < 0) {
            if (fight.assumptions().isOn(Assumption.SHOTS_PASS_WALLS)) {
                particle.insideWall = true;
                particle.metBy |= WALL;
            } else {
                stick(particle);
            }
        }
        colliding = null;
    }

    /** The body that this particle is colliding with now. */
    @Nullable
    Body struckBy(Particle particle) {
        return particle == colliding ? struck : null;
    }

    /** The unit normal of the surface that this particle is colliding with now. */
    @Nullable
    Vec3 normalFor(Particle particle) {
        return particle == colliding ? findNormal(particle) : null;
    }

    void bounce(Particle particle, double elasticity) {
        double approach = particle == colliding ? particle.velocity.dot(findNormal(particle)) : 0;
        if (approach < 0) {
            particle.velocity.addScaled(normal, -2 * approach).scale(elasticity);
            if (particle.velocity.length() < RESTING_SPEED) {
                stick(particle);
            }
        }
    }

    void stick(Particle particle) {
        if (particle == colliding) {
            particle.velocity.set(0, 0, 0);
            particle.resting = struck == null;
        }
    }

    private double clearOfWalls(Particle particle) {
        if ((particle.metBy & WALL) != 0) {
            return 1;
        }
        Vec3 from = path.start;
        Vec3 step = path.step;
        double clear =
                fight.terrain().clearShare(from.x, from.y, from.z, from.x + step.x, from.y + step.y, from.z + step.z);
        particle.insideWall &= clear <= 0;
        return particle.insideWall ? 1 : Math.max(0, clear);
    }

    /** How far from a body's middle, across the floor, the particle can hit it or be heard. */
    private double reachOf(Particle particle, Body body, int place) {
        double reach = marginOf(particle.spec);
        if (mayHear(particle, body, place) && particle.spec.alertRadius() > reach) {
            reach = particle.spec.alertRadius();
        }
        return reach + bodyRadius + (body.isDown() ? fight.assumptions().use(Assumption.LYING_REACH) : 0);
    }

    private double marginOf(ParticleSpec spec) {
        return spec.collisionRadius() > 0 ? spec.collisionRadius() + sphereMargin : 0;
    }

    private static boolean mayHear(Particle particle, Body body, int place) {
        return (particle.heardBy & (1L << place)) == 0
                && particle.spec.alertRadius() > 0
                && body.side() != particle.owner.side();
    }

    private void passBy(Particle particle, Body body, int place, double clear) {
        ParticleSpec spec = particle.spec;
        long bit = 1L << place;
        if (mayHear(particle, body, place) && path.entry(body, spec.alertRadius()) <= clear) {
            particle.heardBy |= bit;
            SoundPropagation.whistle(body, particle.owner, particle.origin.x, particle.origin.z);
        }
        if (!spec.hitsCharacters() || (particle.metBy & bit) != 0) {
            return;
        }
        if (body == particle.owner && particle.insideOwner) {
            return;
        }
        double entry = path.entry(body, marginOf(spec));
        boolean leavesOwner = body == particle.owner
                && entry == 0
                && path.outwards(body, path.start, normal).dot(path.step) > 0;
        if (entry <= share && !leavesOwner) {
            share = entry;
            struck = body;
            struckPlace = place;
        }
    }

    /** Shots start at the owner's middle, so one that has never been outside its girth counts as leaving. */
    private void beginStep(Particle particle) {
        if (particle.insideOwner) {
            // Every particle comes here first. Read this late, the sizes are not listed for a fight without shots.
            bodyRadius = fight.assumptions().use(Assumption.SHOT_BODY_RADIUS);
            sphereMargin = fight.assumptions().use(Assumption.SHOT_SPHERE_MARGIN);
            double girth = bodyRadius + marginOf(particle.spec);
            double acrossX = particle.position.x - particle.owner.x();
            double acrossZ = particle.position.z - particle.owner.z();
            particle.insideOwner = acrossX * acrossX + acrossZ * acrossZ <= girth * girth;
        }
    }

    /** Every wall is square to the axes, so a short step along each tells which of them are blocked. */
    private Vec3 findNormal(Particle particle) {
        Vec3 step = path.step;
        Vec3 at = particle.position;
        if (struck != null) {
            path.outwards(struck, at, normal);
        } else if (at.y < PROBE && step.y < 0) {
            at.y = Math.max(at.y, 0);
            normal.set(0, 1, 0);
        } else {
            normal.set(
                    rebuff(at, step.x, Math.copySign(PROBE, step.x), 0, 0),
                    rebuff(at, step.y, 0, Math.copySign(PROBE, step.y), 0),
                    rebuff(at, step.z, 0, 0, Math.copySign(PROBE, step.z)));
        }
        if (!normal.normalize() && !normal.set(step).scale(-1).normalize()) {
            normal.set(0, 1, 0);
        }
        return normal;
    }

    private double rebuff(Vec3 at, double travel, double x, double y, double z) {
        return fight.terrain().clearShare(at.x, at.y, at.z, at.x + x, at.y + y, at.z + z) < 1
                ? -Math.signum(travel)
                : 0;
    }
}

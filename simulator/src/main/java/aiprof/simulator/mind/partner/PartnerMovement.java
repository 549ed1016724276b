package aiprof.simulator.mind.partner;

import aiprof.simulator.world.Body;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.RandomStreams;
import aiprof.simulator.world.terrain.Terrain;
import aiprof.simulator.world.terrain.Vec2;

/** Moves a partner. It never walks off a drop voluntarily. */
public final class PartnerMovement {
    /** How near to a place counts as being there. */
    static final double ARRIVED = 4;
    /** A step is taken only with this much free floor ahead, which leaves room to stop. */
    private static final double FREE_FLOOR = 8;

    private static final int SHORTEST_SIDESTEP = 20;
    private static final int LONGEST_SIDESTEP = 70;
    private static final int TRIES = 8;

    private final PartnerMind mind;
    private final Body body;
    private final Terrain terrain;

    private final Vec2 direction = new Vec2();
    private final Vec2 home = new Vec2();
    private float strafing;
    private int sidestep;
    private int sidestepEnds;

    PartnerMovement(PartnerMind mind) {
        this.mind = mind;
        body = mind.body;
        terrain = body.fight().terrain();
        strafing = mind.file.shooting().strafing().get();
    }

    /** The starting position. Callers must not modify it. */
    Vec2 home() {
        return home;
    }

    /**
     * Runs towards a position for one frame, facing along the path unless turned later. Returns whether it is still on
     * its way.
     */
    public boolean goTo(double x, double z) {
        if (mind.distanceTo(x, z) <= ARRIVED || !terrain.nextStep(body.x(), body.z(), x, z, direction)) {
            return false;
        }
        body.locomotion().turnTowards(direction.x, direction.z);
        if (terrain.dangerDistance(body.x(), body.z(), direction.x, direction.z, FREE_FLOOR) <= FREE_FLOOR) {
            body.locomotion().walk(direction.x, direction.z);
        } else {
            mind.runAlong(direction.x, direction.z);
        }
        return true;
    }

    public void neverSidestep() {
        strafing = 0;
    }

    /** The side that it steps to on this frame, as often as its file says: 1 for left, -1 for right, or 0. */
    public int sidestep() {
        if (body.fight().frame() >= sidestepEnds) {
            RandomStreams randomStreams = body.randomStreams();
            sidestepEnds = body.fight().frame()
                    + randomStreams.between(RandomPurpose.PARTNER_STEP, SHORTEST_SIDESTEP, LONGEST_SIDESTEP);
            int way = sidestep != 0 ? -sidestep : 2 * randomStreams.between(RandomPurpose.PARTNER_STEP, 0, 2) - 1;
            sidestep = randomStreams.roll(RandomPurpose.PARTNER_STEP, strafing) ? way : 0;
        }
        return sidestep;
    }

    /** Sidesteps across the line to an enemy. */
    void strafe(PartnerFighterMemory enemy) {
        if (sidestep() != 0) {
            direction.setDirection(sidestep * (enemy.z() - body.z()), sidestep * (body.x() - enemy.x()));
            if (mind.canWalkTo(body.x() + direction.x * FREE_FLOOR, body.z() + direction.z * FREE_FLOOR)) {
                body.locomotion().run(direction.x, direction.z);
            } else {
                sidestep = -sidestep;
            }
        }
    }

    /** Picks a random reachable position within a radius of a centre; the current position if none is found. */
    void pickPlace(double centreX, double centreZ, double reach, Vec2 place) {
        for (int tries = 0; tries < TRIES; tries++) {
            place.set(
                    centreX + reach * (2 * body.randomStreams().fraction(RandomPurpose.PARTNER_STEP) - 1),
                    centreZ + reach * (2 * body.randomStreams().fraction(RandomPurpose.PARTNER_STEP) - 1));
            if (terrain.canWalk(place.x, place.z, place.x, place.z) && Double.isFinite(mind.pathTo(place.x, place.z))) {
                return;
            }
        }
        place.set(body.x(), body.z());
    }

    void reset() {
        home.set(body.x(), body.z());
        sidestep = 0;
        sidestepEnds = 0;
    }
}

package aiprof.simulator.partner.action;

import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.events.Deed;
import aiprof.simulator.partner.self.Acquaintance;
import aiprof.simulator.partner.self.Self;
import aiprof.simulator.terrain.Point;

/** Scores nearby positions by preferred range, line of sight and exposure, and attacks from the best. */
final class TakePosition implements Behaviour {
    private static final int RINGS = 2;
    private static final int RESCORE_FRAMES = 45;
    /** A position's costs, on a scale where being a whole preferred range too near or far costs 1. */
    private static final double EXPOSURE_COST = 0.6;

    private static final double TRAVEL_COST = 0.05;
    /** Exposure is also measured this far to each side of a place. */
    private static final double SHOULDER = 6;

    private final Self self;
    private final double preferredRange;
    private final double detour;
    private final Point place = new Point();
    private final Point best = new Point();
    private int scoredFrame;

    TakePosition(Self self) {
        this.self = self;
        preferredRange = self.file.shooting().preferredRange().get();
        detour = self.file.shooting().detourRange().get();
    }

    @Override
    public String obstacle(boolean running) {
        if (running && self.now() - scoredFrame < RESCORE_FRAMES && isInSight(best)) {
            return POSSIBLE;
        }
        scoredFrame = self.now();
        best.set(self.body.x(), self.body.z());
        double lowest = cost(best);
        for (int ring = 1; ring <= RINGS; ring++) {
            for (int point = 0; point < Compass.POINTS; point++) {
                double cost = Compass.reach(self, point, detour * ring / RINGS, place)
                        ? cost(place) + TRAVEL_COST * ring
                        : lowest;
                if (cost < lowest) {
                    lowest = cost;
                    best.set(place.x, place.z);
                }
            }
        }
        return Double.isFinite(lowest) ? POSSIBLE : "no place near has a line of fire";
    }

    @Override
    public void start() {
        self.did(Deed.TOOK_POSITION, self.enemy().body);
    }

    @Override
    public void act() {
        if (!self.walker.goTo(best.x, best.z)) {
            self.walker.strafe(self.enemy());
        }
        Shoot.coverTheEnemy(self);
    }

    private boolean isInSight(Point from) {
        return self.gunhand.hasLineOfFire(from.x, from.z, self.enemy());
    }

    private double cost(Point from) {
        if (!isInSight(from)) {
            return Double.POSITIVE_INFINITY;
        }
        double range = Point.length(self.enemy().x() - from.x, self.enemy().z() - from.z);
        double exposure = 0;
        for (Acquaintance other : self.lookout.others()) {
            exposure += other.isKnown() && other.isEnemy() ? exposure(from, other) : 0;
        }
        return Math.abs(range - preferredRange) / preferredRange + EXPOSURE_COST * exposure;
    }

    /** The share of a place, and of the floor to either side, that an enemy can shoot at waist height. */
    private double exposure(Point at, Acquaintance enemy) {
        Assumptions assumptions = self.fight.assumptions();
        double scale = SHOULDER / Math.max(1, Point.length(enemy.x() - at.x, enemy.z() - at.z));
        int open = 0;
        for (int side = -1; side <= 1; side++) {
            double x = at.x + side * scale * (enemy.z() - at.z);
            double z = at.z - side * scale * (enemy.x() - at.x);
            open += self.fight
                            .terrain()
                            .canSee(
                                    enemy.x(),
                                    assumptions.use(Assumption.MUZZLE_HEIGHT),
                                    enemy.z(),
                                    x,
                                    assumptions.use(Assumption.PELVIS_HEIGHT),
                                    z)
                    ? 1
                    : 0;
        }
        return open / 3.0;
    }
}

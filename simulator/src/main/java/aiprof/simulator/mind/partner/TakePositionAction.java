package aiprof.simulator.mind.partner;

import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.terrain.Vec2;

/** Scores nearby positions by preferred range, line of sight and exposure, and attacks from the best. */
final class TakePositionAction implements PartnerActionExecutor {
    private static final int RINGS = 2;
    private static final int RESCORE_FRAMES = 45;
    /** A position's costs, on a scale where being a whole preferred range too near or far costs 1. */
    private static final double EXPOSURE_COST = 0.6;

    private static final double TRAVEL_COST = 0.05;
    /** Exposure is also measured this far to each side of a place. */
    private static final double SHOULDER = 6;

    private final PartnerMind mind;
    private final double preferredRange;
    private final double detour;
    private final Vec2 place = new Vec2();
    private final Vec2 best = new Vec2();
    private int scoredFrame;

    TakePositionAction(PartnerMind mind) {
        this.mind = mind;
        preferredRange = mind.file.shooting().preferredRange().get();
        detour = mind.file.shooting().detourRange().get();
    }

    @Override
    public String obstacle(boolean running) {
        if (running && mind.now() - scoredFrame < RESCORE_FRAMES && isInSight(best)) {
            return POSSIBLE;
        }
        scoredFrame = mind.now();
        best.set(mind.body.x(), mind.body.z());
        double lowest = cost(best);
        for (int ring = 1; ring <= RINGS; ring++) {
            for (int point = 0; point < DirectionSamples.POINTS; point++) {
                double cost = DirectionSamples.reach(mind, point, detour * ring / RINGS, place)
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
        mind.did(AiEventType.TOOK_POSITION, mind.enemy().body);
    }

    @Override
    public void act() {
        if (!mind.movement.goTo(best.x, best.z)) {
            mind.movement.strafe(mind.enemy());
        }
        ShootAction.coverTheEnemy(mind);
    }

    private boolean isInSight(Vec2 from) {
        return mind.shooter.hasLineOfFire(from.x, from.z, mind.enemy());
    }

    private double cost(Vec2 from) {
        if (!isInSight(from)) {
            return Double.POSITIVE_INFINITY;
        }
        double range = Vec2.length(mind.enemy().x() - from.x, mind.enemy().z() - from.z);
        double exposure = 0;
        for (PartnerFighterMemory other : mind.perception.others()) {
            exposure += other.isKnown() && other.isEnemy() ? exposure(from, other) : 0;
        }
        return Math.abs(range - preferredRange) / preferredRange + EXPOSURE_COST * exposure;
    }

    /** The share of a place, and of the floor to either side, that an enemy can shoot at waist height. */
    private double exposure(Vec2 at, PartnerFighterMemory enemy) {
        Assumptions assumptions = mind.fight.assumptions();
        double scale = SHOULDER / Math.max(1, Vec2.length(enemy.x() - at.x, enemy.z() - at.z));
        int open = 0;
        for (int side = -1; side <= 1; side++) {
            double x = at.x + side * scale * (enemy.z() - at.z);
            double z = at.z - side * scale * (enemy.x() - at.x);
            open += mind.fight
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

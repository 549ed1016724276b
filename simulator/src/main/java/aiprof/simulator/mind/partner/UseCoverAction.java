package aiprof.simulator.mind.partner;

import aiprof.model.mechanics.arena.ArenaBlock;
import aiprof.model.mechanics.arena.FloorPosition;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.gun.Gun;
import aiprof.simulator.world.terrain.Terrain;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Goes behind the nearest block that shields it from its enemy: to crouch out of sight, or to fire over it. */
final class UseCoverAction implements PartnerActionExecutor {
    /** How far from a block it stands, and how far apart the places along one are. */
    private static final double STAND_OFF = 5;

    private static final double SPACING = 8;

    private final PartnerMind mind;
    private final boolean firing;
    private final FloorPosition[] places;
    private int chosen;

    UseCoverAction(PartnerMind mind, boolean firing) {
        this.mind = mind;
        this.firing = firing;
        Terrain terrain = mind.fight.terrain();
        places = terrain.plan().stream()
                .flatMap(plan -> plan.blocks().stream())
                .filter(ArenaBlock::isSolid)
                .flatMap(block -> around(block.grown(STAND_OFF)))
                .filter(place -> terrain.canWalk(place.x(), place.z(), place.x(), place.z()))
                .toArray(FloorPosition[]::new);
    }

    @Override
    public String obstacle(boolean running) {
        if (running && serves(places[chosen])) {
            return POSSIBLE;
        }
        double shortest = mind.file.shooting().detourRange().get();
        boolean found = false;
        for (int index = 0; index < places.length; index++) {
            FloorPosition place = places[index];
            double path = mind.distanceTo(place.x(), place.z()) < shortest && serves(place)
                    ? mind.pathTo(place.x(), place.z())
                    : shortest;
            if (path < shortest) {
                shortest = path;
                chosen = index;
                found = true;
            }
        }
        return found ? POSSIBLE : "there is no cover near";
    }

    @Override
    public void start() {
        mind.did(AiEventType.TOOK_COVER, mind.enemy().body);
    }

    @Override
    public void act() {
        FloorPosition place = places[chosen];
        boolean arrived = !mind.movement.goTo(place.x(), place.z());
        Gun gun = mind.gun;
        if (gun.ammunition().rounds() == 0) {
            gun.reload();
        }
        if ((firing || !arrived) && gun.weapon() != null && !gun.isReloading()) {
            ShootAction.coverTheEnemy(mind);
        } else if (arrived) {
            mind.turnTo(mind.enemy().x(), mind.enemy().z());
            mind.body.locomotion().crouch();
        }
    }

    private boolean serves(FloorPosition place) {
        PartnerFighterMemory enemy = mind.enemy();
        Assumptions assumptions = mind.fight.assumptions();
        boolean hidden = !mind.fight
                .terrain()
                .canSee(
                        enemy.x(),
                        assumptions.use(Assumption.MUZZLE_HEIGHT),
                        enemy.z(),
                        place.x(),
                        assumptions.use(Assumption.CROUCH_HEIGHT),
                        place.z());
        return hidden && (!firing || (mind.gun.isUsable() && mind.shooter.hasLineOfFire(place.x(), place.z(), enemy)));
    }

    private static Stream<FloorPosition> around(ArenaBlock outline) {
        return Stream.concat(
                along(outline.minX(), outline.maxX())
                        .flatMap(x ->
                                Stream.of(new FloorPosition(x, outline.minZ()), new FloorPosition(x, outline.maxZ()))),
                along(outline.minZ(), outline.maxZ())
                        .flatMap(z ->
                                Stream.of(new FloorPosition(outline.minX(), z), new FloorPosition(outline.maxX(), z))));
    }

    private static Stream<Double> along(double from, double to) {
        int count = (int) Math.ceil((to - from) / SPACING);
        return IntStream.range(0, count).mapToObj(step -> from + (to - from) * (step + 0.5) / count);
    }
}

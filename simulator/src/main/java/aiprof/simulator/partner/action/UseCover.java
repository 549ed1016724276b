package aiprof.simulator.partner.action;

import aiprof.model.arena.Block;
import aiprof.model.arena.Spot;
import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.events.Deed;
import aiprof.simulator.gun.Gun;
import aiprof.simulator.partner.self.Acquaintance;
import aiprof.simulator.partner.self.Self;
import aiprof.simulator.terrain.Terrain;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Goes behind the nearest block that shields it from its enemy: to crouch out of sight, or to fire over it. */
final class UseCover implements Behaviour {
    /** How far from a block it stands, and how far apart the places along one are. */
    private static final double STAND_OFF = 5;

    private static final double SPACING = 8;

    private final Self self;
    private final boolean firing;
    private final Spot[] places;
    private int chosen;

    UseCover(Self self, boolean firing) {
        this.self = self;
        this.firing = firing;
        Terrain terrain = self.fight.terrain();
        places = terrain.plan().stream()
                .flatMap(plan -> plan.blocks().stream())
                .filter(Block::isSolid)
                .flatMap(block -> around(block.grown(STAND_OFF)))
                .filter(place -> terrain.canWalk(place.x(), place.z(), place.x(), place.z()))
                .toArray(Spot[]::new);
    }

    @Override
    public String obstacle(boolean running) {
        if (running && serves(places[chosen])) {
            return POSSIBLE;
        }
        double shortest = self.file.shooting().detourRange().get();
        boolean found = false;
        for (int index = 0; index < places.length; index++) {
            Spot place = places[index];
            double path = self.walker.distanceTo(place.x(), place.z()) < shortest && serves(place)
                    ? self.walker.pathTo(place.x(), place.z())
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
        self.did(Deed.TOOK_COVER, self.enemy().body);
    }

    @Override
    public void act() {
        Spot place = places[chosen];
        boolean arrived = !self.walker.goTo(place.x(), place.z());
        Gun gun = self.gun;
        if (gun.ammunition().rounds() == 0) {
            gun.reload();
        }
        if ((firing || !arrived) && gun.weapon() != null && !gun.isReloading()) {
            Shoot.coverTheEnemy(self);
        } else if (arrived) {
            self.walker.turnTo(self.enemy().x(), self.enemy().z());
            self.body.legs().crouch();
        }
    }

    private boolean serves(Spot place) {
        Acquaintance enemy = self.enemy();
        Assumptions assumptions = self.fight.assumptions();
        boolean hidden = !self.fight
                .terrain()
                .canSee(
                        enemy.x(),
                        assumptions.use(Assumption.MUZZLE_HEIGHT),
                        enemy.z(),
                        place.x(),
                        assumptions.use(Assumption.CROUCH_HEIGHT),
                        place.z());
        return hidden && (!firing || (self.gun.isUsable() && self.gunhand.hasLineOfFire(place.x(), place.z(), enemy)));
    }

    private static Stream<Spot> around(Block outline) {
        return Stream.concat(
                along(outline.minX(), outline.maxX())
                        .flatMap(x -> Stream.of(new Spot(x, outline.minZ()), new Spot(x, outline.maxZ()))),
                along(outline.minZ(), outline.maxZ())
                        .flatMap(z -> Stream.of(new Spot(outline.minX(), z), new Spot(outline.maxX(), z))));
    }

    private static Stream<Double> along(double from, double to) {
        int count = (int) Math.ceil((to - from) / SPACING);
        return IntStream.range(0, count).mapToObj(step -> from + (to - from) * (step + 0.5) / count);
    }
}

package aiprof.simulator.world.terrain;

import aiprof.model.mechanics.arena.FloorPlan;
import aiprof.model.mechanics.arena.FloorPosition;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.assumption.Assumptions;
import java.util.ArrayList;
import java.util.List;

/** Where the members of a side start in a room: on its end's spawn points, and then on free floor round them. */
final class StartPositionFinder {
    private static final int RINGS = 4;
    private static final double LEAST_SPACING = 7;

    private final ArenaTerrain terrain;
    private final FloorPlan plan;
    private final Assumptions assumptions;
    private final List<List<FloorPlan.Start>> ends;
    private boolean filled;

    StartPositionFinder(ArenaTerrain terrain, FloorPlan plan, Assumptions assumptions) {
        this.terrain = terrain;
        this.plan = plan;
        this.assumptions = assumptions;
        ends = List.of(
                new ArrayList<>(plan.ends().get(0)), new ArrayList<>(plan.ends().get(1)));
    }

    void place(int seat, int member, Vec2 position, Vec2 facing) {
        List<FloorPlan.Start> starts = ends.get(seat);
        if (member >= starts.size() && !filled) {
            fill();
        }
        FloorPlan.Start start = starts.get(member % starts.size());
        FloorPosition lookAt = start.lookAt().orElse(ends.get(1 - seat).get(0).at());
        position.set(start.at().x(), start.at().z());
        facing.setDirection(lookAt.x() - position.x, lookAt.z() - position.z);
        if (facing.x == 0 && facing.z == 0) {
            facing.set(0, 1);
        }
    }

    private void fill() {
        filled = true;
        double spacing = Math.max(LEAST_SPACING, assumptions.use(Assumption.ALLY_SPACING));
        for (int ring = 1; ring <= RINGS; ring++) {
            for (int seat = 0; seat < ends.size(); seat++) {
                for (FloorPlan.Start origin : plan.ends().get(seat)) {
                    addRing(ends.get(seat), origin, ring, spacing);
                }
            }
        }
    }

    private void addRing(List<FloorPlan.Start> starts, FloorPlan.Start origin, int ring, double spacing) {
        for (int across = -ring; across <= ring; across++) {
            for (int along = -ring; along <= ring; along++) {
                FloorPosition floorPosition = new FloorPosition(
                        origin.at().x() + across * spacing, origin.at().z() + along * spacing);
                if (terrain.canWalk(origin.at().x(), origin.at().z(), floorPosition.x(), floorPosition.z())
                        && isFree(floorPosition)) {
                    starts.add(new FloorPlan.Start(floorPosition, origin.lookAt()));
                }
            }
        }
    }

    private boolean isFree(FloorPosition floorPosition) {
        return ends.stream()
                .flatMap(List::stream)
                .allMatch(start -> Vec2.length(
                                start.at().x() - floorPosition.x(), start.at().z() - floorPosition.z())
                        >= LEAST_SPACING);
    }
}

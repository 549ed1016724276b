package aiprof.simulator.terrain;

import aiprof.model.arena.FloorPlan;
import aiprof.model.arena.Spot;
import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.assumed.Assumptions;
import java.util.ArrayList;
import java.util.List;

/** Where the members of a side start in a room: on its end's spawn points, and then on free floor round them. */
final class Lineup {
    private static final int RINGS = 4;
    private static final double LEAST_SPACING = 7;

    private final Room room;
    private final FloorPlan plan;
    private final Assumptions assumptions;
    private final List<List<FloorPlan.Start>> ends;
    private boolean filled;

    Lineup(Room room, FloorPlan plan, Assumptions assumptions) {
        this.room = room;
        this.plan = plan;
        this.assumptions = assumptions;
        ends = List.of(
                new ArrayList<>(plan.ends().get(0)), new ArrayList<>(plan.ends().get(1)));
    }

    void place(int seat, int member, Point position, Point facing) {
        List<FloorPlan.Start> starts = ends.get(seat);
        if (member >= starts.size() && !filled) {
            fill();
        }
        FloorPlan.Start start = starts.get(member % starts.size());
        Spot lookAt = start.lookAt().orElse(ends.get(1 - seat).get(0).at());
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
                Spot spot =
                        new Spot(origin.at().x() + across * spacing, origin.at().z() + along * spacing);
                if (room.canWalk(origin.at().x(), origin.at().z(), spot.x(), spot.z()) && isFree(spot)) {
                    starts.add(new FloorPlan.Start(spot, origin.lookAt()));
                }
            }
        }
    }

    private boolean isFree(Spot spot) {
        return ends.stream()
                .flatMap(List::stream)
                .allMatch(start ->
                        Point.length(start.at().x() - spot.x(), start.at().z() - spot.z()) >= LEAST_SPACING);
    }
}

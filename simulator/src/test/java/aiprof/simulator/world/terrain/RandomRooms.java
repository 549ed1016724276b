package aiprof.simulator.world.terrain;

import aiprof.model.mechanics.arena.ArenaReachabilityCheck;
import aiprof.model.mechanics.arena.ArenaXml;
import aiprof.model.mechanics.arena.FloorPlan;
import aiprof.model.profile.arena.Arena;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.Workspace;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Rooms full of random blocks, in which the two ends are connected. */
public final class RandomRooms {
    private RandomRooms() {}

    public static FloorPlan of(long seed) {
        Random random = new Random(seed);
        while (true) {
            String blocks = IntStream.range(0, 2 + random.nextInt(12))
                    .mapToObj(unused -> block(random))
                    .collect(Collectors.joining());
            Workspace workspace = Workspaces.of(
                    "random.xml",
                    ArenaXml.file("<Size>200 160</Size><Obstacles>" + blocks
                            + "</Obstacles><Spawns><Spawn End='A' At='-80 0'/><Spawn End='B' At='80 0'/></Spawns>"));
            Arena arena = workspace.profiles(Arena.class).get(0);
            if (ArenaReachabilityCheck.of(arena).orElseThrow().spawnFaults().isEmpty()) {
                return FloorPlan.of(arena);
            }
        }
    }

    private static String block(Random random) {
        float x = random.nextFloat() * 200 - 110;
        float z = random.nextFloat() * 160 - 90;
        float across = random.nextFloat() * 10;
        float along = random.nextFloat() * 70;
        boolean upright = random.nextBoolean();
        String kind = List.of("Wall", "Wall", "Wall", "Cover", "Drop").get(random.nextInt(5));
        return "<%s From='%s %s' To='%s %s'/>"
                .formatted(kind, x, z, x + (upright ? across : along), z + (upright ? along : across));
    }
}

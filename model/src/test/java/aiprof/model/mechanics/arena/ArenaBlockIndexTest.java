package aiprof.model.mechanics.arena;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ArenaBlockIndexTest {
    @Property(seed = "1", tries = 30)
    void itAnswersAsATestOfEveryBlockWould(@ForAll long seed) {
        Random random = new Random(seed);
        List<ArenaBlock> blocks =
                Stream.generate(() -> block(random)).limit(random.nextInt(257)).toList();
        ArenaBlockIndex index = new ArenaBlockIndex(
                new FloorPlan("", 900, 600, blocks, List.of(), List.of(), List.of(), List.of(), List.of()),
                block -> true,
                0);
        for (int line = 0; line < 100; line++) {
            double fromX = random.nextDouble(-550, 550);
            double fromZ = random.nextDouble(-400, 400);
            double toX = fromX + random.nextDouble(-80, 80);
            double toZ = fromZ + random.nextDouble(-80, 80);
            assertThat(index.entry(fromX, 15, fromZ, toX, 5, toZ))
                    .isEqualTo(blocks.stream()
                            .mapToDouble(block -> block.entry(fromX, 15, fromZ, toX, 5, toZ))
                            .min()
                            .orElse(ArenaBlock.MISSES));
            assertThat(index.anyCrosses(fromX, fromZ, toX, toZ))
                    .isEqualTo(blocks.stream()
                            .anyMatch(block -> block.entry(fromX, -1, fromZ, toX, -1, toZ) != ArenaBlock.MISSES));
            assertThat(index.anyOverlaps(fromX, fromZ, toX, toZ))
                    .isEqualTo(blocks.stream().anyMatch(block -> block.overlaps(fromX, fromZ, toX, toZ)));
        }
    }

    private static ArenaBlock block(Random random) {
        double x = random.nextDouble(-500, 500);
        double z = random.nextDouble(-350, 350);
        return new ArenaBlock(
                x,
                z,
                x + random.nextInt(40),
                z + random.nextInt(40),
                random.nextBoolean() ? 12 : Double.POSITIVE_INFINITY);
    }
}

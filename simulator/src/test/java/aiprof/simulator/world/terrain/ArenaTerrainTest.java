package aiprof.simulator.world.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.mechanics.arena.ArenaXml;
import aiprof.model.mechanics.arena.FloorPlan;
import aiprof.model.mechanics.arena.FloorPosition;
import aiprof.simulator.world.assumption.Assumptions;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ArenaTerrainTest {
    private final ArenaTerrain terrain = new ArenaTerrain(ArenaXml.plan("""
    <Obstacles>
      <Wall From='-1 -40' To='1 40'/><Cover From='40 60' To='50 80'/><Drop From='-100 100' To='100 150'/>
    </Obstacles>
    <Spawns><Spawn End='A' At='-30 0'/><Spawn End='B' At='30 0'/></Spawns>"""), Assumptions.defaults());

    @Test
    void aWallStopsSightShotsAndTheLongestStep() {
        assertThat(terrain.canSee(-30, 15, 0, 30, 15, 0)).isFalse();
        assertThat(terrain.clearShare(-11, 13, 0, 9, 13, 0)).isEqualTo(0.5);
        Vec2 position = new Vec2();
        position.set(-30, 0);
        assertThat(terrain.move(position, 500, 10)).isFalse();
        assertThat(position.x).isBetween(-4.01, -3.99);
        assertThat(position.z).isBetween(9.99, 10.01);
    }

    @Test
    void coverStopsOnlyWhatIsBelowItsTop() {
        assertThat(terrain.canSee(0, 13, 70, 60, 13, 70)).isTrue();
        assertThat(terrain.canSee(0, 13, 70, 60, 10, 70)).isFalse();
        assertThat(terrain.canWalk(0, 70, 60, 70)).isFalse();
    }

    @Test
    void aDropIsSeenAcrossAndNeverWalkedInto() {
        assertThat(terrain.canSee(-120, 15, 120, 120, 15, 120)).isTrue();
        assertThat(terrain.canWalk(-120, 120, 120, 120)).isFalse();
        assertThat(terrain.dangerDistance(-50, 80, 0, 1, 50)).isEqualTo(20);
        assertThat(terrain.dangerDistance(-50, 80, 0, 1, 10)).isInfinite();
        assertThat(terrain.isDrop(0, 101)).isTrue();
        assertThat(terrain.pathLength(0, 60, 0, 120)).isInfinite();
    }

    @Test
    void theWayRoundAWallIsAboutTheShortest() {
        double tight = 2 * Vec2.length(26, 43) + 8;
        assertThat(terrain.pathLength(-30, 0, 30, 0)).isBetween(tight, 1.1 * tight);
    }

    @Test
    void aLargeGroupStartsApartOnFreeFloor() {
        Set<FloorPosition> places = new HashSet<>();
        Vec2 position = new Vec2();
        for (int member = 0; member < 32; member++) {
            terrain.spawn(0, member, 32, 0, position, new Vec2());
            assertThat(terrain.canWalk(-30, 0, position.x, position.z)).isTrue();
            places.add(new FloorPosition(position.x, position.z));
        }
        assertThat(places).hasSize(32);
    }

    @Property(tries = 40, seed = "7")
    void aWalkerArrivesAlongTheWayWithoutFalling(@ForAll long seed) {
        FloorPlan plan = RandomRooms.of(seed);
        ArenaTerrain random = new ArenaTerrain(plan, Assumptions.defaults());
        Random dice = new Random(seed);
        Vec2 position = new Vec2();
        Vec2 direction = new Vec2();
        position.set(-80, 0);
        for (int trip = 0; trip < 30; trip++) {
            double x = dice.nextDouble() * 190 - 95;
            double z = dice.nextDouble() * 150 - 75;
            double way = random.canWalk(x, z, x, z) ? random.pathLength(position.x, position.z, x, z) : Double.NaN;
            for (int steps = 0; Double.isFinite(way) && Vec2.length(x - position.x, z - position.z) > 5; steps++) {
                assertThat(steps)
                        .as("to %s %s at %s %s", x, z, position.x, position.z)
                        .isLessThan((int) (1.2 * way) + 20);
                random.nextStep(position.x, position.z, x, z, direction);
                random.move(position, direction.x, direction.z);
                assertThat(plan.blocks().stream().anyMatch(block -> block.contains(position.x, position.z)))
                        .isFalse();
            }
        }
    }

    @Property(tries = 15, seed = "7")
    void noAnswerDependsOnEarlierSearches(@ForAll long seed) {
        FloorPlan plan = RandomRooms.of(seed);
        ArenaTerrain used = new ArenaTerrain(plan, Assumptions.defaults());
        Random dice = new Random(seed);
        for (int trip = 0; trip < 30; trip++) {
            double x = dice.nextDouble() * 190 - 95;
            double z = dice.nextDouble() * 150 - 75;
            assertThat(used.pathLength(x, z, 80, 0))
                    .isEqualTo(new ArenaTerrain(plan, Assumptions.defaults()).pathLength(x, z, 80, 0));
        }
    }
}

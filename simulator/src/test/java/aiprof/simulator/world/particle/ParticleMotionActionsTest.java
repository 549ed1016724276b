package aiprof.simulator.world.particle;

import static aiprof.model.testing.ParticleText.bullet;
import static aiprof.model.testing.ParticleText.named;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import aiprof.model.mechanics.arena.ArenaXml;
import aiprof.model.mechanics.arena.FloorPlan;
import aiprof.model.testing.ParticleText;
import aiprof.simulator.scene.Scene;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.terrain.ArenaTerrain;
import aiprof.simulator.world.terrain.Vec3;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParticleMotionActionsTest {
    private static final FloorPlan ROOM = ArenaXml.plan("""
            <Obstacles><Wall From='20 -40' To='22 40'/></Obstacles>
            <Spawns><Spawn End='A' At='-30 0'/><Spawn End='B' At='-30 30'/></Spawns>""");

    private final ParticleBench bench = new ParticleBench();

    @Test
    void driftApproachesItsTopSpeedAtARate() {
        bench.fire(300, bullet("bolt", 1, "MoveDrift 2 3600 0 0 1 0 0")).play(8);
        double before = bench.only("bolt").position().z;
        double after = bench.play(1).only("bolt").position().z;

        assertThat(8 + (100 - before) / (after - before)).isCloseTo(8.7, within(0.05));
        assertThat(bench.play(1).only("bolt").velocity().length()).isCloseTo(1235, within(0.5));
    }

    @ParameterizedTest
    @CsvSource({
        "MoveResistance 2 100, 0, 173.6",
        "MoveResistance 2 400, 0, 300",
        "MoveDrift 100 0 0 0 1 0 0, 0, 350",
        "MoveDrift 100 0 2 1 0 0 1, 50, 110.4",
        "MoveDrift 100 0 2 0 0 0 0, 0, 300",
        "SetVelocity 40, 0, 40",
        "MoveSpiral turn 5 360, 0, 300"
    })
    void halfASecondFrom300(String action, double east, double north) {
        Vec3 velocity = bench.fire(300, bullet("bolt", 1, action).variable("turn", 0))
                .play(30)
                .only("bolt")
                .velocity();

        assertThat(velocity.x).isCloseTo(east, within(0.05));
        assertThat(velocity.z).isCloseTo(north, within(0.05));
    }

    @Test
    void nothingMovesWithoutMoveLine() {
        bench.fire(300, named("still").on("Die", "DamageBlast 1")).play(10);

        assertThat(bench.only("still").position().z).isZero();
    }

    @Test
    void aBounceMirrorsTheVelocityInTheWall() {
        var walled = new ParticleBench(new Scene(100, Map.of(), assumptions -> new ArenaTerrain(ROOM, assumptions)));
        walled.pulse(
                named("muzzle").emitter("ball", 1, "Direction Offset -100 50 0").on("Pulse", "EmitParticles 0 1"),
                bullet("ball", 1).on("HitWall", "Bounce 0.6 0.1"));

        assertThat(walled.play(1).only("ball").velocity().distance(new Vec3(100, 0, 50)))
                .isLessThan(1e-4);
        assertThat(walled.play(19).only("ball").velocity().distance(new Vec3(-60, 0, 30)))
                .isLessThan(1e-4);
    }

    @ParameterizedTest
    @CsvSource({"Bounce 0.1, true", "StickToWall, true", "Stop, false"})
    void whatBringsAParticleToRestOnTheFloor(String action, boolean rests) {
        Particle ball = bench.fire(20, bullet("ball", 1, "MoveGravity 1").on("HitWall", action))
                .play(120)
                .only("ball");

        assertThat(ball.velocity().length() == 0 && ball.position().y >= 0).isEqualTo(rests);
    }

    @ParameterizedTest
    @CsvSource({"200, AttractHoming 90, false", "100, AttractHoming 90, true", "200, FindAttractor 0.1, true"})
    void homingNeedsATargetWithinReachWhenItLooks(double distance, String extra, boolean hits) {
        Body enemy = bench.enemyAt(0.1 * distance, distance);
        bench.fire(100, bullet("missile", 5, "AttractHoming 90", extra).attractor("Hostiles", "MaxDistance 150"))
                .play(180);

        assertThat(bench.wounds(enemy)).hasSize(hits ? 1 : 0);
    }

    @Test
    void homingTurnsNoFasterThanItsTurnSpeed() {
        bench.enemyAt(100, 0);
        Vec3 velocity = bench.fire(10, bullet("missile", 5, "AttractHoming 60").attractor("Hostiles"))
                .play(30)
                .only("missile")
                .velocity();

        assertThat(Math.toDegrees(Math.atan2(velocity.x, velocity.z))).isCloseTo(30, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({
        "AttractGravity 10 9, 20",
        "AttractGravity 10 0.1, 5",
        "AttractSpring 6 99 20, 3",
        "AttractSpring 6 1 20, 1"
    })
    void oneUpdateOfAPullFrom50Away(String action, double gain) {
        bench.enemyAt(50, 0);
        bench.fire(0, bullet("ball", 5, action).attractor("Hostiles")).play(1);

        assertThat(bench.only("ball").velocity().x).isCloseTo(gain, within(1e-4));
    }

    @ParameterizedTest
    @CsvSource({"Distance, 90, 1, 1", "Angle, 30, 1, 2", "Angle, 90, 1, 1", "Angle, 90, 3, 2"})
    void theLowestScoreWins(String selector, int maxAngle, int weight, int winner) {
        List<Body> enemies = List.of(bench.enemyAt(40, 40), bench.enemyAt(0, 100));
        ParticleText missile = bullet("missile", 5)
                .attractor(
                        "Characters",
                        "Selector " + selector,
                        "MaxAngle " + maxAngle,
                        "AngleSelectMin 5",
                        "AngleSelectMax 45",
                        "AngleSelectWeight " + weight);

        assertThat(bench.fire(1, missile).play(1).only("missile").attractor).isSameAs(enemies.get(winner - 1));
    }

    @Property(seed = "1", tries = 25)
    void aShotStaysWithinItsCone(
            @ForAll @DoubleRange(max = 180) double degrees, @ForAll @DoubleRange(min = -3, max = 3) double bias) {
        var fresh = new ParticleBench()
                .pulse(
                        named("muzzle")
                                .emitter("shot", 1, "Direction Cone " + degrees + " " + bias)
                                .on("Pulse", "EmitParticles 0 8"),
                        bullet("shot", 1));

        assertThat(fresh.live("shot")).hasSize(8).allSatisfy(shot -> {
            assertThat(shot.velocity().length()).isCloseTo(1, within(1e-3));
            assertThat(shot.velocity().z).isGreaterThan(Math.cos(Math.toRadians(degrees)) - 1e-3);
        });
    }

    @ParameterizedTest
    @CsvSource({"1, true", "0, false"})
    void whetherAShotThatIgnoresAWallPassesItIsAnAssumedValue(double passes, boolean beyond) {
        var walled = new ParticleBench(
                new Scene(100, Map.of("shots-pass-walls", passes), assumptions -> new ArenaTerrain(ROOM, assumptions)));
        walled.pulse(
                named("muzzle").emitter("ball", 1, "Direction Offset -100 50 0").on("Pulse", "EmitParticles 0 1"),
                bullet("ball", 1).on("HitWall", "Stop"));

        assertThat(walled.play(20).only("ball").position().x > 22).isEqualTo(beyond);
    }
}

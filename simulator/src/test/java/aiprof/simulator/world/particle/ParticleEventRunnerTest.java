package aiprof.simulator.world.particle;

import static aiprof.model.testing.ParticleText.bullet;
import static aiprof.model.testing.ParticleText.flying;
import static aiprof.model.testing.ParticleText.named;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import aiprof.model.source.UsageException;
import aiprof.model.testing.ParticleText;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParticleEventRunnerTest {
    private static final String BLAST = "DamageBlast 7 0 0 999 0 0 1";
    private static final ParticleText DUST = named("dust").on("Die", "DamageBlast 1");

    private final ParticleBench bench = new ParticleBench();

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Rate Continous 0.05 | Flags InitiallyOn | 20",
                "Rate Continous 0.005 | Flags InitiallyOn | 200",
                "Rate Random 0.25 0.25 | Flags InitiallyOn | 4",
                "Rate Continous 0.05 | Flags None | 0",
                "Rate Instant | Flags InitiallyOn IncreaseParticleCount TurnOffAtTreshold | 3",
                "Rate Continous 0.1 | Flags InitiallyOn TurnOffAtTreshold | 10",
                "Rate Distance 14.5 | Flags InitiallyOn | 4",
                "Rate Attractor 0.1 0.1 | Flags InitiallyOn | 0"
            })
    void burstsInASecond(String rate, String flags, int bursts) {
        ParticleText source =
                named("source").on("Update", "MoveLine").emitter("dust", 0, rate, flags, "TurnOffTreshold 3");

        assertThat(bench.fire(60, source, DUST).play(60).live("dust")).hasSize(bursts);
    }

    @Test
    void anInstantEmitterMakesAHundredBurstsAFrameUntilTheFightIsRefused() {
        bench.fire(0, named("source").emitter("dust", 0, "Flags InitiallyOn"), DUST);

        assertThat(bench.play(2).live("dust")).hasSize(200);
        assertThatThrownBy(() -> bench.play(30))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("'source' floods the fight");
    }

    @Test
    void probabilityIsRolledForTheWholeBurstAndAFractionOfACopyIsAChance() {
        ParticleText muzzle = named("muzzle")
                .emitter("dust", 0, "Probability 0.5", "Copies 7")
                .emitter("grit", 0, "Copies 2.25")
                .on("Pulse", "EmitParticles 0 100", "EmitParticles 1 400");
        bench.pulse(muzzle, DUST, named("grit").on("Die", BLAST));

        assertThat(bench.live("dust").size()).isBetween(7 * 35, 7 * 65).matches(count -> count % 7 == 0);
        assertThat(bench.live("grit").size()).isBetween(870, 930);
    }

    @Test
    void aRingIsEvenlySpacedFromItsOffset() {
        bench.pulse(
                named("muzzle")
                        .emitter("dust", 2, "Direction Ring 30 90", "Copies 4")
                        .on("Pulse", "EmitParticles 0 1"),
                DUST);

        assertThat(bench.live("dust"))
                .extracting(dust -> Math.round(1000 * dust.velocity().x) + " " + Math.round(1000 * dust.velocity().y))
                .containsExactly("0 1000", "1000 0", "0 -1000", "-1000 0");
    }

    @ParameterizedTest
    @CsvSource({"150, OnePerAttractor, 2", "10, OnePerAttractor, 0", "10, OnePerAttractor AtLeastOne, 1"})
    void oneChildForEachTarget(int reach, String flags, int children) {
        List<Body> enemies = List.of(bench.enemyAt(0, 50), bench.enemyAt(60, 0));
        bench.pulse(
                named("muzzle")
                        .attractor("Hostiles", "MaxDistance " + reach)
                        .emitter("arc", 600, "Direction Attractor", "Flags " + flags)
                        .on("Pulse", "EmitParticles 0 1"),
                bullet("arc", 2));

        assertThat(bench.live("arc")).hasSize(children);
        assertThat(enemies.stream()
                        .filter(enemy -> !bench.play(10).wounds(enemy).isEmpty()))
                .hasSize(children);
    }

    @Test
    void anEmittedParticleGetsCreateAndNeverStart() {
        Body enemy = bench.enemyAt(0, 50);
        bench.fire(0, named("child").on("Start", "DamageBlast 1 0 0 99 0 0 1").on("Create", BLAST))
                .play(2);

        assertThat(bench.wounds(enemy)).containsExactly(7);
    }

    @ParameterizedTest
    @CsvSource({"Hide, 1, true", "SetLifetime 0.5, 4, true", "FadeOut 0.5, 1, false", "Die, 1, false"})
    void lifetimeActionsReplaceDeath(String action, int ticks, boolean lives) {
        ParticleText timer =
                named("timer").option("Lifetime", 0.5).emitter("dust", 0).on("Lifetime", "EmitParticles 0 1", action);
        bench.fire(0, timer, DUST).play(120);

        assertThat(bench.live("dust")).hasSize(ticks);
        assertThat(bench.live("timer")).hasSize(lives ? 1 : 0);
    }

    @Test
    void aLifetimeWithNoActionsEndsInADeathThatRunsDie() {
        Body enemy = bench.enemyAt(0, 50);
        bench.fire(0, named("bomb").option("Lifetime", 0.1).on("Die", BLAST));

        assertThat(bench.play(5).wounds(enemy)).isEmpty();
        assertThat(bench.play(1).wounds(enemy)).containsExactly(7);
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 1", "1, 4, 4"})
    void aSlowParticleMeetsTheSameBodyOnEachFrame(int canHitMultiple, int wounds, int laterActions) {
        Body enemy = bench.enemyAt(0, 50.2);
        ParticleText ball = flying("ball")
                .emitter("dust", 0)
                .on("HitCharacter", "DamageChar 3 0 0 0 1 " + canHitMultiple, "EmitParticles 0 1");
        bench.fire(75, ball, DUST).play(60);

        assertThat(bench.wounds(enemy)).hasSize(wounds);
        assertThat(bench.live("dust")).hasSize(laterActions);
    }

    @Test
    void chopEndsDamageAndABlastInUpdateHurtsOnce() {
        Body enemy = bench.enemyAt(0, 50);
        bench.fire(600, flying("shot").on("HitCharacter", "Chop", "DamageChar 3"))
                .play(20);
        assertThat(bench.wounds(enemy)).isEmpty();

        bench.fire(0, named("cloud").on("Update", BLAST)).play(20);
        assertThat(bench.wounds(enemy)).containsExactly(7);
    }

    @Test
    void aChangedClassAndACollisionEffectAreNewParticlesThatCanHurt() {
        Body enemy = bench.enemyAt(0, 50);
        ParticleText shell = flying("shell")
                .emitter("core", 0)
                .on("HitCharacter", "DamageChar 1 0 0 0 1 0", "ChangeClass 0", "CollisionEffect flash");
        bench.fire(600, shell, bullet("core", 2), named("flash").on("Create", BLAST))
                .play(5);

        assertThat(bench.wounds(enemy)).containsExactly(1, 2, 7);
        assertThat(bench.live("shell")).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"EnableNow 1, 58", "EnableAbove 1 clock 0.49, 30", "EnableBelow 1 clock 0, 0", "EnableAtTime 1 1.26, 14"
    })
    void anUpdateActionIsSwitchedByItsIndex(String action, int frames) {
        ParticleText ball = named("ball")
                .option("Lifetime", 2)
                .variable("clock", 0)
                .on("Create", "DisableNow 1")
                .on("Update", "Show", "MoveLine", "AnimateLinear clock 1", action)
                .on("Die", BLAST);

        assertThat(bench.fire(60, ball).play(60).only("ball").position().z).isCloseTo(frames, within(1.01));
    }

    @Test
    void aVariableIsDrawnOnceAndARandomParameterAtEachUse() {
        Body enemy = bench.enemyAt(0, 50);
        ParticleText fixed = flying("ball")
                .variable("power", "<Random Min='1' Max='99' />")
                .on("HitCharacter", "DamageChar power 0 0 0 1 1");
        assertThat(Set.copyOf(bench.fire(30, fixed).play(120).wounds(enemy))).hasSize(1);

        bench.fire(30, flying("ball").on("HitCharacter", "DamageChar 1..99 0 0 0 1 1"))
                .play(120);
        assertThat(Set.copyOf(bench.wounds(enemy))).hasSizeGreaterThan(4);
    }

    @ParameterizedTest
    @CsvSource({"SetVariable power 9, 9", "AnimateLinear power 10, 15", "AnimateToValue power 60 8, 8"})
    void damageFollowsItsVariable(String action, int damage) {
        Body enemy = bench.enemyAt(0, 62);
        bench.fire(60, flying("ball", action).variable("power", 5).on("HitCharacter", "DamageChar power", "Die"));

        assertThat(bench.play(70).wounds(enemy)).containsExactly(damage);
    }

    @Test
    void aNewAttractorMakesAProximityFuse() {
        Body enemy = bench.enemyAt(15, 100);
        ParticleText mine = flying("mine", "FindAttractor 0")
                .attractor("Hostiles", "MaxDistance 25")
                .on("NewAttractor", BLAST, "Die");

        assertThat(bench.fire(60, mine).play(78).wounds(enemy)).isEmpty();
        assertThat(bench.play(4).wounds(enemy)).containsExactly(7);
    }

    @ParameterizedTest
    @CsvSource({"0, 1.9, true", "0, 2.1, false", "1, 3.9, true", "1, 4.1, false", "size, 2.1, false"})
    void aParticleIsASphereOnlyWithAConstantRadius(String radius, double beside, boolean hits) {
        Body enemy = bench.enemyAt(beside, 50);
        bench.fire(1200, bullet("shot", 1).option("CollisionRadius", radius).variable("size", 5))
                .play(10);

        assertThat(bench.wounds(enemy)).hasSize(hits ? 1 : 0);
    }

    @Test
    void theOwnerIsExemptOnlyOnTheWayOut() {
        bench.fire(60, flying("boomerang", "MoveDrift -120 0 0 0 1 0 0").on("HitCharacter", "DamageChar 3", "Die"));

        assertThat(bench.play(30).wounds(bench.owner)).isEmpty();
        assertThat(bench.play(40).wounds(bench.owner)).containsExactly(3);
    }

    @ParameterizedTest
    @CsvSource({"0, 10, FREE", "1, 10 36, FALLING"})
    void aVictimOfTheImpactIsSparedTheSameParticlesBlast(int canHitMultiple, String lost, BodyActivity reaction) {
        Body victim = bench.enemyAt(0, 50);
        Body bystander = bench.enemyAt(Math.sqrt(12 * 12 - 1), 48);
        ParticleText grenade = flying("grenade")
                .on("HitCharacter", "DamageChar 10 0 0 0 1 " + canHitMultiple, "Explode")
                .on("Explode", "DamageBlast 40 0 0 24 1 4 0", "Die");
        bench.pulse(
                        named("muzzle")
                                .emitter("grenade", 600, "Position Offset 0 0 -2")
                                .on("Pulse", "EmitParticles 0 1"),
                        grenade)
                .play(6);

        assertThat(bench.wounds(victim)).map(String::valueOf).containsExactly(lost.split(" "));
        assertThat(victim.activity()).isEqualTo(reaction);
        assertThat(bench.wounds(bystander)).containsExactly(20);
    }
}

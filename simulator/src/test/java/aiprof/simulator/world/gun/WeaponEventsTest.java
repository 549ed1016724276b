package aiprof.simulator.world.gun;

import static aiprof.model.testing.ParticleText.bullet;
import static aiprof.model.testing.ParticleText.named;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aiprof.model.mechanics.moves.Stance;
import aiprof.model.source.UsageException;
import aiprof.model.testing.ParticleText;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.Workspace;
import aiprof.simulator.mind.oni.OniMindSpec;
import aiprof.simulator.scene.Cast;
import aiprof.simulator.scene.Scene;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.AnimationClip;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.BodySpec;
import aiprof.simulator.world.DamageSource;
import aiprof.simulator.world.Difficulty;
import aiprof.simulator.world.Hit;
import aiprof.simulator.world.HitReaction;
import aiprof.simulator.world.particle.ParticleSimulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A trigger worked by a script, and what its weapon's particles and ammunition make of that. */
class WeaponEventsTest {
    private static final Cast PISTOL = Cast.of("guard_pistol").steady().with("Recoil/Base=0");

    /** It counts each event with a particle that stays where it is. */
    private static final Workspace COUNTERS = Workspaces.overGame(ParticleText.files(
            named("dk_pistol_e01")
                    .emitter("start", 0)
                    .emitter("pulse", 0)
                    .emitter("stop", 0)
                    .emitter("beam", 0, "Rate Continous 0.05")
                    .on("Start", "EmitParticles 0 1", "EmitActivate 3")
                    .on("Pulse", "EmitParticles 1 1")
                    .on("Stop", "EmitParticles 2 1", "EmitDeactivate 3"),
            counter("start"),
            counter("pulse"),
            counter("stop"),
            counter("beam")));

    private final Scene scene = new Scene(300);
    private final Body shooter = scene.fight.add(0, BodySpec.plain(100, scene.assumptions));
    private final Body dummy = scene.addDummy();
    private final Gun gun = GunsAndProjectilesSimulation.of(scene.fight).gun(shooter);
    private final AimTarget target = new AimTarget();

    @Test
    void aDrainingWeaponSpendsByItsDelayAndEmitsByItsRate() {
        arm(counting("ONWC/Flags=DrainAmmo", "ShotDelay=6", "MaxShots=30")).hold(60);
        scene.play(1);

        assertThat(counts()).containsExactly(1, 1, 1, 20);
        assertThat(gun.ammunition().rounds()).isEqualTo(20);
    }

    @Test
    void laterShotsOfAnAutomaticWeaponOnlyPulse() {
        arm(counting("ONWC/Flags=Automatic", "ShotDelay=6")).hold(30);

        assertThat(counts()).containsExactly(1, 5, 0, 10);
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "-1, 1", "1, 0"})
    void everyAttachmentOfTheModeStartsAfterItsOwnDelay(int triggeredBy, int joins) {
        arm(counting(
                        "ONWC/Flags=0",
                        "ParticleCount=2",
                        "ONWCParticle[2]/ParticleClass=dk_pistol_e01",
                        "ONWCParticle[2]/DelayBeforeFiring=10",
                        "ONWCParticle[2]/TriggeredBy=" + triggeredBy))
                .hold(10);
        assertThat(counts()).startsWith(1, 1 + joins, 0);

        hold(1);
        scene.play(1);

        assertThat(counts()).startsWith(1 + joins, 1 + joins, 1 + joins);
        assertThat(gun.ammunition().rounds()).isEqualTo(9);
    }

    @ParameterizedTest
    @CsvSource({"HasReleaseDelay, 25", "0, 1"})
    void theReleaseWaitsForTheShotDelay(String flags, int framesDown) {
        arm(counting("ONWC/Flags=" + flags, "ShotDelay=30", "ReleaseDelay=5")).hold(1);
        scene.play(framesDown - 1);
        assertThat(gun.isTriggerDown()).isTrue();

        scene.play(1);

        assertThat(gun.isTriggerDown()).isFalse();
        assertThat(counts().get(2)).isOne();
    }

    @Test
    void theTriggerIsDownBeforeADelayedShot() {
        arm(counting("DelayBeforeFiring=20")).hold(10);

        assertThat(gun.isTriggerDown()).isTrue();
        assertThat(gun.shots()).isZero();
    }

    @Test
    void fourAttachmentsAndTwelveRoundsMakeThreeVolleysOfFour() {
        arm(Cast.armedWith("ar_swarm").with("Ammo/Use=0"));
        List<Integer> volleys = new ArrayList<>();
        for (int pull = 0; pull < 4; pull++) {
            hold(1);
            volleys.add(GunsAndProjectilesSimulation.of(scene.fight).particles().size());
            scene.play(200);
        }

        assertThat(volleys).containsExactly(4, 4, 4, 0);
    }

    @ParameterizedTest
    @CsvSource({"1, 30, 0", "40, 41, 1"})
    void aLateReleaseBurstsTheGrenadeAndAnEarlyOneFusesItForContact(int held, int frames, int bursts) {
        arm(Cast.armedWith("ar_cluster")).hold(held);
        scene.play(frames - held);

        assertThat(live("ar_cluster_p01")).isEqualTo(1 - bursts);
        assertThat(live("ar_cluster_p02")).isEqualTo(6 * bursts);
    }

    @Test
    void theEarliestShotAfterAReloadIsAtItsActionFramePlusThePause() {
        arm(PISTOL.with("AmmoPercentage=0", "Ammo/Use=1")).hold(1);
        assertThat(gun.ammunition().spareLoads()).isZero();

        hold(50);

        assertThat(scene.diary.shots(shooter).get(0).frame()).isEqualTo(45);
    }

    @ParameterizedTest
    @CsvSource({"20, 0", "35, 10"})
    void aStunBeforeTheActionFrameLosesTheClip(int frames, int rounds) {
        arm(PISTOL.with("AmmoPercentage=0", "Ammo/Use=1")).hold(frames);
        shooter.take(new Hit().by(dummy, DamageSource.SHOT, 0).causing(HitReaction.STUN, 5, 5));
        scene.play(100);

        assertThat(gun.ammunition().rounds()).isEqualTo(rounds);
        assertThat(gun.isUsable()).isEqualTo(rounds > 0);
    }

    @Test
    void aClassWithoutTheAnimationKeepsItsClips() {
        arm(PISTOL.with("AmmoPercentage=0", "Ammo/Use=2", "ReloadAnimationType=ReloadMercuryBow"))
                .hold(200);

        assertThat(gun.shots()).isZero();
        assertThat(gun.ammunition().spareLoads()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"Automatic, 10", "DrainAmmo, 0"})
    void infiniteAmmoNeverReloadsAndOnlyContinuedFireDrains(String flags, int roundsLeft) {
        arm(PISTOL.with("CHAR/OSD/Flags=InfiniteAmmo", "Ammo/Use=3", "ONWC/Flags=" + flags))
                .hold(600);

        assertThat(gun.shots()).isGreaterThan(30);
        assertThat(gun.ammunition().rounds()).isEqualTo(roundsLeft);
        assertThat(scene.diary.deeds(shooter)).doesNotContain(AiEventType.RELOADED);
    }

    @Test
    void anAnimationWithDropWeaponDisarms() {
        arm(PISTOL);
        shooter.play(
                AnimationClip.lasting(20, 18, Stance.STAND, scene.assumptions.usedAssumptions())
                        .droppingWeapon(true)
                        .build(),
                BodyActivity.GESTURING);
        scene.play(1);

        assertThat(gun.weapon()).isNull();
        assertThat(GunsAndProjectilesSimulation.of(scene.fight).floor().size()).isOne();
    }

    @Test
    void aWeaponThatFloodsIsRefusedBeforeAnyFight() {
        Workspace mod = Workspaces.overGame(ParticleText.files(
                named("dk_pistol_e01").emitter("shot", 1200).on("Start", "EmitActivate 0"), bullet("shot", 1)));

        assertThatThrownBy(() -> new Cast(mod, PISTOL.roots()).weaponSpec(scene.assumptions))
                .isInstanceOf(UsageException.class)
                .hasMessageContainingAll("dk_pistol", "flood", "EmitParticles");
    }

    private static ParticleText counter(String name) {
        return named(name).on("Die", "DamageBlast 1");
    }

    private static Cast counting(String... changes) {
        return new Cast(COUNTERS, PISTOL.with(changes).roots());
    }

    private WeaponEventsTest arm(Cast cast) {
        OniMindSpec spec = cast.spec(Difficulty.NORMAL, scene.assumptions);
        gun.equip(spec.loadout());
        gun.timeBy(spec.timings());
        target.target = dummy;
        scene.begin();
        gun.level();
        return this;
    }

    private void hold(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            gun.pull(Objects.requireNonNull(gun.weapon()).primary(), target);
            scene.play(1);
        }
    }

    /** The Start, Pulse and Stop events so far, and the bursts of an emitter that is on between Start and Stop. */
    private List<Integer> counts() {
        return Stream.of("start", "pulse", "stop", "beam").map(this::live).toList();
    }

    private int live(String name) {
        ParticleSimulation particles =
                GunsAndProjectilesSimulation.of(scene.fight).particles();
        return (int) IntStream.range(0, particles.size())
                .filter(index -> particles.get(index).spec().name().equals(name))
                .count();
    }
}

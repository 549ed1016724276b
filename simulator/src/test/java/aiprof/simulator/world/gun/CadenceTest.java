package aiprof.simulator.world.gun;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import aiprof.model.testing.Workspaces;
import aiprof.simulator.scene.Cast;
import aiprof.simulator.scene.Diary;
import aiprof.simulator.scene.Scene;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.HeldWeaponType;
import aiprof.simulator.world.assumption.AssumedValue;
import java.util.List;
import org.junit.jupiter.api.Test;

class CadenceTest {
    private static final Cast PISTOL = Cast.of("guard_pistol").steady().with("MinShotDelay=0", "MaxShotDelay=0");

    private final Scene scene = new Scene(100);
    private final Diary diary = scene.diary;

    @Test
    void theIntervalIsTheLongerOfTheWeaponsDelayAndTheShooters() {
        assertThat(intervals(PISTOL, 100)).containsOnly(18);
        assertThat(intervals(PISTOL.with("MinShotDelay=25", "MaxShotDelay=30"), 200))
                .allMatch(frames -> frames >= 25 && frames < 30);
    }

    @Test
    void aHeldTriggerRepeatsOnlyOnAnAutomaticWeapon() {
        assertThat(intervals(PISTOL.with("ONWC/Flags=0"), 100)).isEmpty();
        assertThat(intervals(PISTOL.with("ONWC/Flags=0", "MinShotDelay=2"), 100))
                .containsOnly(18);
        assertThat(intervals(PISTOL.with("ONWC/Flags=Explosive"), 100)).containsOnly(18);
        assertThat(intervals(PISTOL.with("ONWC/Flags=Automatic"), 100)).containsOnly(18);
    }

    @Test
    void aBurstWeaponPausesOnlyWhenRecoilSpoilsItsAim() {
        Cast burst = PISTOL.with(
                "ONWC/Flags=Automatic", "ShotDelay=4", "MaxShots=99", "MaxInaccuracyAngle=3", "MinShotDelay=50");

        assertThat(intervals(burst, 200)).containsOnly(4);
        assertThat(intervals(burst.with("RecoilCompensation=0"), 200))
                .contains(4)
                .anyMatch(frames -> frames > 50);
        assertThat(intervals(burst.with("RecoilCompensation=0", "MaxInaccuracyAngle=1"), 200))
                .allMatch(frames -> frames < 50);
    }

    @Test
    void reloadsAfterItsPausesUntilTheClipsAreGone() {
        Body shooter = stage(PISTOL.with("AmmoPercentage=35", "Ammo/Use=1"));
        scene.play(600);

        assertThat(diary.shots(shooter)).hasSize(3 + 10);
        assertThat(diary.shotIntervals(shooter).get(2)).isCloseTo(20 + 30 + 15, within(0));
        assertThat(diary.deeds(shooter))
                .containsSubsequence(AiEventType.RELOADED, AiEventType.RAN_DRY, AiEventType.CLOSED_TO_MELEE);
        assertThat(shooter.heldWeaponType()).isEqualTo(HeldWeaponType.ONE_HANDED_WEAPON);
    }

    @Test
    void dryFiresForEverOnARemainder() {
        Body shooter = stage(PISTOL.with("UsedAmmo=3"));
        scene.play(600);

        assertThat(diary.shots(shooter)).hasSize(3);
        assertThat(diary.deeds(shooter)).doesNotContain(AiEventType.RELOADED, AiEventType.CLOSED_TO_MELEE);
    }

    @Test
    void aDisarmingThrowHandsTheWeaponOver() {
        Body shooter = stage(PISTOL);
        Body thief = scene.fight.body(0);
        scene.play(20);
        thief.hold(shooter.heldWeaponType());
        shooter.hold(HeldWeaponType.EMPTY);
        scene.play(1);

        assertThat(GunsAndProjectilesSimulation.of(scene.fight).gun(shooter).weapon())
                .isNull();
        assertThat(GunsAndProjectilesSimulation.of(scene.fight)
                        .gun(thief)
                        .ammunition()
                        .rounds())
                .isEqualTo(10 - diary.shots(shooter).size());
    }

    @Test
    void aWeaponWithoutItsParticlesFiresTheAssumedShot() {
        Cast cast = new Cast(Workspaces.of(), PISTOL.with("PredictionSpeed=50").roots());
        Body shooter = stage(cast);
        scene.play(12);

        assertThat(diary.losses)
                .extracting(Diary.Loss::frame, Diary.Loss::damage)
                .containsExactly(tuple(diary.shots(shooter).get(0).frame() + 4, 10));
        assertThat(scene.assumptions.used()).extracting(AssumedValue::key).contains("shot-speed", "shot-damage");
    }

    private Body stage(Cast cast) {
        scene.addDummy();
        Body shooter = scene.add(0, cast);
        scene.begin();
        return shooter;
    }

    private static List<Integer> intervals(Cast cast, int frames) {
        var fresh = new Scene(100);
        Body shooter = fresh.add(0, cast);
        fresh.addDummy();
        return fresh.begin().play(frames).diary.shotIntervals(shooter);
    }
}

package aiprof.simulator.mind.oni;

import static aiprof.simulator.world.AiEventType.ADVANCED;
import static aiprof.simulator.world.AiEventType.CLOSED_TO_MELEE;
import static aiprof.simulator.world.AiEventType.DIVED_FOR_GUN;
import static aiprof.simulator.world.AiEventType.DODGED_GUNFIRE;
import static aiprof.simulator.world.AiEventType.ENGAGED;
import static aiprof.simulator.world.AiEventType.HELD;
import static aiprof.simulator.world.AiEventType.LOST_LINE_OF_FIRE;
import static aiprof.simulator.world.AiEventType.PICKED_UP_GUN;
import static aiprof.simulator.world.AiEventType.RETREATED;
import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.profile.game.CombatBehavior;
import aiprof.simulator.scene.Cast;
import aiprof.simulator.scene.Diary;
import aiprof.simulator.scene.Scene;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.gun.GunsAndProjectilesSimulation;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules that cut across the behaviours: distances, overrides, guns on the floor, allies and dodging. */
class CombatRulesTest {
    private static final Cast PISTOL = Cast.of("guard_pistol").with("Ammo/Use=99");
    private static final Cast UNARMED =
            Cast.of("guard_unarmed").behaving(CombatBehavior.HoldAndFire).with("MeleeOverride=None");

    @Test
    void backsOffOnlyToHalfItsMinimumDistance() {
        var scene = new Scene(30);
        Body actor = scene.add(0, PISTOL.with("MinShootingDistance=120"));
        Body dummy = scene.addDummy();
        scene.begin().playUntil(actor, HELD);

        assertThat(scene.diary.deeds(actor)).containsExactly(ENGAGED, RETREATED, HELD);
        assertThat(actor.distanceTo(dummy)).isBetween(60.0, 65.0);
        assertThat(scene.diary.shots(actor)).allMatch(shot -> shot.range() >= 60);
    }

    @Test
    void theOverrideAppliesToALoadedGunOnlyInsideThatDistance() {
        Cast eager = PISTOL.with("MeleeOverride=AlwaysMelee");

        assertThat(deeds(eager, 15, 200)).doesNotContain(CLOSED_TO_MELEE);
        assertThat(deeds(eager.with("MinShootingDistance=40"), 21, 200)).doesNotContain(CLOSED_TO_MELEE);
        assertThat(deeds(eager.with("MinShootingDistance=40"), 19, 599)).containsExactly(ENGAGED, CLOSED_TO_MELEE);
    }

    @Test
    void aCorneredShooterFiresAndTriesMeleeAfterThreeSeconds() {
        var scene = new Scene(10, Map.of("floor-radius", 6.0));
        Body actor = scene.add(0, PISTOL.with("MinShootingDistance=100", "MeleeOverride=None"));
        scene.addDummy();
        scene.begin().playUntil(actor, CLOSED_TO_MELEE);

        assertThat(scene.fight.frame()).isBetween(170, 185);
        assertThat(scene.diary.shots(actor)).isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource({"StunSwitcher, Cancelled, true", "StunSwitcher, None, false", "KnockdownSwitcher, Cancelled, false"})
    void aSwitcherWeaponSendsItsHolderAtAStunnedTarget(String flag, String override, boolean switches) {
        Cast plasma = Cast.of("sniper_plasma")
                .steady()
                .with("ONWC/Flags=Automatic " + flag, "AIFiringMode/FightTimer=120", "MeleeOverride=" + override);

        assertThat(deeds(plasma, 150, 100).contains(CLOSED_TO_MELEE)).isEqualTo(switches);
    }

    @Test
    void advancesWithoutFiringUntilTheTargetIsInRange() {
        var scene = new Scene(250);
        Body actor = scene.add(0, PISTOL.with("MaxShootingDistance=150"));
        scene.addDummy();
        scene.begin().play(200);

        assertThat(scene.diary.deeds(actor)).containsSubsequence(LOST_LINE_OF_FIRE, ADVANCED, HELD);
        assertThat(scene.diary.shots(actor)).isNotEmpty().allMatch(shot -> shot.range() <= 150);
    }

    @Test
    void neverFiresALobbedWeaponThatItBelievesHasNoGravity() {
        var scene = new Scene(200);
        Body actor = scene.add(
                0, Cast.of("boss_launcher").behaving(CombatBehavior.HoldAndFire).with("ProjectileGravity=0"));
        scene.addDummy();

        assertThat(scene.begin().play(600).diary.shots(actor)).isEmpty();
    }

    @Test
    void holdsFireWhileAnAllyIsInTheWay() {
        var scene = new Scene(200);
        Body actor = scene.add(0, PISTOL);
        Body ally = scene.add(0, UNARMED.behaving(CombatBehavior.Stare));
        Body dummy = scene.addDummy();
        scene.begin();
        Scene.placeNorthOf(actor, ally, 100);
        Scene.placeNorthOf(actor, dummy, 200);
        scene.play(60);
        assertThat(scene.diary.deeds(actor)).contains(LOST_LINE_OF_FIRE, ADVANCED);
        assertThat(scene.diary.shots(actor)).isEmpty();

        ally.placeAt(50, 0);

        assertThat(scene.play(10).diary.shots(actor)).isNotEmpty();
    }

    @Test
    void turnsOnAnEnemyWhoComesFarNearer() {
        var scene = new Scene(200);
        Body actor = scene.add(0, PISTOL);
        Body first = scene.addDummy();
        Body second = scene.addDummy();
        scene.begin();
        Scene.placeNorthOf(actor, first, 150);
        scene.play(60);
        second.placeAt(actor.x(), actor.z() + 40);
        scene.play(70);

        assertThat(scene.diary.entries)
                .filteredOn(entry -> entry.deed() == ENGAGED)
                .extracting(Diary.Entry::other)
                .containsExactly(first.index(), second.index());
    }

    @ParameterizedTest
    @CsvSource({"Melee, CLOSED_TO_MELEE", "Retreat, RETREATED", "RunForAlarm, CLOSED_TO_MELEE"})
    void withoutAGunItFollowsItsNoGunBehavior(String noGun, AiEventType expected) {
        assertThat(deeds(UNARMED.with("NoGunBehavior=" + noGun), 100, 30)).containsExactly(ENGAGED, expected);
    }

    @ParameterizedTest
    @CsvSource({"63, 100, 0, true", "65, 100, 0, false", "40, 0, 0, false", "40, 100, InfiniteAmmo, false"})
    void fetchesAGunFromWithinSixtyFourUnits(double path, int chance, String flags, boolean fetches) {
        Scene scene = withGunOnTheFloor(UNARMED.with("GoForGunChance=" + chance, "CHAR/OSD/Flags=" + flags), path);
        Body actor = scene.fight.body(0);
        scene.play(200);

        assertThat(scene.diary.deeds(actor).contains(PICKED_UP_GUN)).isEqualTo(fetches);
        assertThat(scene.diary.shots(actor).isEmpty()).isEqualTo(!fetches);
    }

    @ParameterizedTest
    @CsvSource({"dock_animations, false", "not_supplied, true"})
    void divesForTheGunUnlessItsSetHasNoRollThatPicksUp(String set, boolean dives) {
        Scene scene = withGunOnTheFloor(UNARMED.with("RunPickupChance=100", "ONCC/Animations=TRAC" + set), 60);
        List<AiEventType> deeds = scene.play(150).diary.deeds(scene.fight.body(0));

        assertThat(deeds).contains(PICKED_UP_GUN);
        assertThat(deeds.contains(DIVED_FOR_GUN)).isEqualTo(dives);
    }

    @ParameterizedTest
    @CsvSource({
        "ShootDodge, false, true",
        "EnableMeleeFireDodge, false, true",
        "EnableMeleeFireDodge ShootDodge, true, true",
        "EnableMeleeFireDodge RunAwayDodge, true, false"
    })
    void dodgingAndShootingGoTogetherAsItsFlagsSay(String flags, boolean dodges, boolean keepsFiring) {
        Cast rapid = PISTOL.steady()
                .with("Health=9999", "MaxShots=999", "MinShotDelay=0", "MaxShotDelay=0", "DodgeReactFrames=0");
        var scene = new Scene(100);
        Body actor = scene.add(0, rapid.with("AIConstants/Flags=" + flags));
        scene.add(1, rapid.with("AIConstants/Flags=0"));
        scene.begin().play(200);

        // Whoever is second to open fire may flinch aside before its own first shot.
        assertThat(Math.abs(actor.x()) > 10).isEqualTo(dodges);
        assertThat(scene.diary.shots(actor).size() > 5).isEqualTo(keepsFiring);
    }

    @Test
    void aFiringSpreadIsDodgedWhileTheFirstShotIsStillDelayed() {
        var scene = new Scene(100);
        Body actor = scene.add(0, UNARMED.behaving(CombatBehavior.Stare).with("DodgeReactFrames=0"));
        Body shooter = scene.add(1, PISTOL.with("DelayBeforeFiring=60", "ActiveFrames=61"));
        scene.begin().playUntil(actor, DODGED_GUNFIRE);

        assertThat(scene.diary.shots(shooter)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1})
    void onlyAPatchedEngineDodgesProjectiles(double patched) {
        var scene = new Scene(250, Map.of("patched-engine", patched));
        Body actor = scene.add(0, UNARMED.behaving(CombatBehavior.Stare).with("DodgeReactFrames=0"));
        scene.add(
                1,
                Cast.withParticle(
                                "sniper_plasma",
                                "dk_plasma_p01",
                                text -> text.replace("<AIDodgeRadius>0", "<AIDodgeRadius>12"))
                        .steady()
                        .with("FireSpreadLength=0", "MinShotDelay=500"));
        scene.begin().play(100);

        assertThat(scene.diary.deeds(actor).contains(DODGED_GUNFIRE)).isEqualTo(patched == 1);
        assertThat(scene.diary.losses.isEmpty()).isEqualTo(patched == 1);
    }

    @ParameterizedTest
    @CsvSource({"60, 0, true", "0, 60, true", "0, -30, true", "30, 30, false"})
    void divesFromFarOffInOneOfFourDirectionsAndEndsBesideTheGun(double x, double z, boolean atOnce) {
        var scene = new Scene(400);
        Body actor = scene.add(
                0, UNARMED.with("RunPickupChance=100", "RotationSpeed=0", "ONCC/Animations=TRACnot_supplied"));
        scene.addDummy();
        scene.begin(() -> GunsAndProjectilesSimulation.of(scene.fight)
                .floor()
                .place(PISTOL.weaponSpec(scene.assumptions), 10, x, z - 200));

        assertThat(scene.play(6).diary.deeds(actor).contains(DIVED_FOR_GUN)).isEqualTo(atOnce);
        scene.playUntil(actor, PICKED_UP_GUN);
        assertThat(Math.hypot(actor.x() - x, actor.z() + 200 - z)).isLessThan(12);
    }

    @ParameterizedTest
    @CsvSource({"1, true", "0, false"})
    void whetherItGivesUpAGunThatItCannotReloadIsAnAssumedValue(double givesUp, boolean brawls) {
        var scene = new Scene(100, Map.of("give-up-empty-gun", givesUp));
        Body actor = scene.add(0, PISTOL.with("AmmoPercentage=0", "ReloadAnimationType=ReloadMercuryBow"));
        scene.addDummy();

        assertThat(scene.begin().play(60).diary.deeds(actor).contains(CLOSED_TO_MELEE))
                .isEqualTo(brawls);
    }

    @ParameterizedTest
    @CsvSource({"0, true", "1, false"})
    void whenAutoReleaseLetsGoIsAnAssumedValue(double atOnce, boolean staysDown) {
        var scene = new Scene(100, Map.of("auto-release-at-once", atOnce));
        Body actor = scene.add(
                0,
                PISTOL.steady()
                        .with(
                                "ONWC/Flags=AutoRelease",
                                "ShotDelay=60",
                                "ActiveFrames=0",
                                "MinShotDelay=0",
                                "MaxShotDelay=0"));
        scene.addDummy();
        scene.begin().play(30);

        assertThat(scene.diary.shots(actor)).hasSize(1);
        assertThat(GunsAndProjectilesSimulation.of(scene.fight).gun(actor).isTriggerDown())
                .isEqualTo(staysDown);
    }

    private static Scene withGunOnTheFloor(Cast cast, double path) {
        var scene = new Scene(200);
        scene.add(0, cast);
        scene.addDummy();
        return scene.begin(() -> GunsAndProjectilesSimulation.of(scene.fight)
                .floor()
                .place(PISTOL.weaponSpec(scene.assumptions), 10, 0, -100 - path));
    }

    private static List<AiEventType> deeds(Cast cast, double distance, int frames) {
        var scene = new Scene(distance);
        Body actor = scene.add(0, cast);
        scene.addDummy();
        return scene.begin().play(frames).diary.deeds(actor);
    }
}

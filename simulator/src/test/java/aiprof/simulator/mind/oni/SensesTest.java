package aiprof.simulator.mind.oni;

import static aiprof.simulator.world.AiEventType.ENGAGED;
import static aiprof.simulator.world.AiEventType.FORGOT;
import static aiprof.simulator.world.AiEventType.GLIMPSED;
import static aiprof.simulator.world.AiEventType.HEARD;
import static aiprof.simulator.world.AiEventType.LOST;
import static aiprof.simulator.world.AiEventType.SAW;
import static aiprof.simulator.world.AiEventType.STARTLED;
import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.profile.game.AlertLevel;
import aiprof.model.profile.game.CombatBehavior;
import aiprof.simulator.scene.Cast;
import aiprof.simulator.scene.Diary;
import aiprof.simulator.scene.Scene;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.DamageSource;
import aiprof.simulator.world.senses.SoundPropagation;
import aiprof.simulator.world.senses.StartingAwareness;
import aiprof.simulator.world.senses.StimulusType;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SensesTest {
    private static final Cast GUARD = Cast.of("guard_pistol").with("Investigate=Combat");

    @Test
    void anUnawareGuardSeesIsStartledAndOnlyThenFires() {
        var scene = new Scene(200).starting(StartingAwareness.UNAWARE);
        Body guard = scene.add(0, GUARD);
        scene.addDummy();
        Diary diary = scene.begin().play(200).diary;

        assertThat(diary.deeds(guard)).startsWith(SAW, STARTLED, ENGAGED);
        assertThat(diary.frames(guard, SAW).get(0)).isLessThan(59);
        assertThat(diary.shots(guard).get(0).frame()
                        - diary.frames(guard, STARTLED).get(0))
                .isEqualTo(45);
    }

    @ParameterizedTest
    @ValueSource(strings = {"AIConstants/Flags=NoStartleAnim", "Alert/Initial=Medium"})
    void someGuardsAreNotStartled(String change) {
        var scene = new Scene(200).starting(StartingAwareness.UNAWARE);
        Body guard = scene.add(0, GUARD.with(change));
        scene.addDummy();

        assertThat(scene.begin().play(100).diary.deeds(guard)).startsWith(SAW, ENGAGED);
    }

    @Test
    void aGlimpseTurnsItsHead() {
        var scene = new Scene(150, Map.of("unaware-facing", 60.0)).starting(StartingAwareness.UNAWARE);
        Body guard = scene.add(0, GUARD);
        scene.addDummy();
        scene.begin().play(120);

        assertThat(scene.diary.deeds(guard)).startsWith(GLIMPSED, SAW);
        assertThat(scene.diary.alerts).containsExactly(AlertLevel.Low, AlertLevel.Combat);
    }

    @Test
    void anAmbushGivesSideATheFirstShot() {
        var scene = new Scene(200, Map.of("unaware-facing", 180.0)).starting(StartingAwareness.AMBUSH);
        Body attacker = scene.add(0, GUARD);
        Body victim = scene.add(1, GUARD);
        scene.begin().play(200);

        assertThat(scene.diary.shots(attacker).get(0).frame()).isLessThan(5);
        assertThat(scene.diary.deeds(victim)).contains(STARTLED, ENGAGED);
        assertThat(scene.diary.frames(victim, STARTLED).get(0))
                .as("it hears the bullet arrive, but not the other AI's gun")
                .isGreaterThan(scene.diary.shots(attacker).get(0).frame() + 5);
    }

    @ParameterizedTest
    @CsvSource({"1, true", "0.5, false"})
    void earshotScalesTheRadiusOfASound(double earshot, boolean hears) {
        var scene = new Scene(500).starting(StartingAwareness.UNAWARE);
        Body guard = scene.add(0, GUARD.with("EarshotRadius=" + earshot));
        Body enemy = scene.addDummy();
        scene.begin();
        SoundPropagation.emit(StimulusType.GUNFIRE, 600, enemy);

        assertThat(scene.play(10).diary.deeds(guard).contains(HEARD)).isEqualTo(hears);
    }

    @ParameterizedTest
    @CsvSource({"false, false", "true, true"})
    void anAllysShotIsHeardOnlyIfItIsAimedAtThePlayer(boolean atPlayer, boolean heard) {
        var scene = new Scene(500).starting(StartingAwareness.UNAWARE);
        Body guard = scene.add(0, GUARD.with("Investigate=Lull", "PursuitDistance=0"));
        Body ally = scene.add(0, GUARD);
        Body enemy = atPlayer ? scene.addPlayer() : scene.addDummy();
        scene.begin();
        SoundPropagation.emitClash(StimulusType.GUNFIRE, 600, ally, ally, enemy);
        scene.play(150);

        assertThat(scene.diary.deeds(guard).contains(HEARD)).isEqualTo(heard);
        assertThat(scene.diary.alerts.isEmpty()).isEqualTo(!heard);
        assertThat(guard.distanceTo(enemy) < 450)
                .as("goes to the true position")
                .isEqualTo(heard);
    }

    @ParameterizedTest
    @CsvSource({"39, true, true", "41, true, false", "39, false, false"})
    void onlyTheMakerOfASoundBecomesDefiniteAndOnlyNearby(double distance, boolean maker, boolean engages) {
        var scene = new Scene(distance).starting(StartingAwareness.UNAWARE);
        Body guard = scene.add(0, GUARD.with("CentralDistance=1"));
        Body player = scene.addPlayer();
        Body other = scene.addDummy();
        scene.begin();
        Scene.placeNorthOf(guard, player, distance);
        SoundPropagation.emitClash(
                StimulusType.MELEE_SOUND, 150, player, maker ? player : other, maker ? other : player);

        assertThat(scene.play(3).diary.deeds(guard).contains(ENGAGED)).isEqualTo(engages);
    }

    @Test
    void beingShotStartsCombatAtOnce() {
        var scene = new Scene(500).starting(StartingAwareness.UNAWARE);
        Body guard = scene.add(0, GUARD);
        Body sniper = scene.addDummy();
        scene.begin();
        Scene.hurt(guard, sniper, DamageSource.SHOT, 1);

        assertThat(scene.play(1).diary.deeds(guard)).contains(ENGAGED);
    }

    @ParameterizedTest
    @CsvSource({"SHOT, true", "BLOW, false"})
    void onlyABlowRenewsADefiniteContact(DamageSource source, boolean lost) {
        var scene = new Scene(500);
        Body guard = scene.add(0, GUARD.behaving(CombatBehavior.Stare).with("MaxShootingDistance=0"));
        Body enemy = scene.addDummy();
        scene.begin().play(400);
        Scene.hurt(guard, enemy, source, 1);

        assertThat(scene.play(300).diary.deeds(guard).contains(LOST)).isEqualTo(lost);
    }

    @Test
    void afterAKillTheNextEnemyMustBeNoticedAfresh() {
        var scene = new Scene(100);
        Body guard = scene.add(0, GUARD.steady());
        Body first = scene.addVictim(5);
        Body second = scene.addDummy();
        scene.begin();
        Scene.placeNorthOf(guard, first, 50);
        Scene.placeNorthOf(guard, second, -200);
        scene.playUntil(guard, AiEventType.MADE_SURE).play(70);
        assertThat(scene.diary.frames(guard, ENGAGED)).hasSize(1);

        Scene.hurt(guard, second, DamageSource.SHOT, 1);

        assertThat(scene.play(1).diary.frames(guard, ENGAGED)).hasSize(2);
    }

    @Test
    void alertDecaysStepByStepToItsMinimum() {
        var scene = new Scene(500).starting(StartingAwareness.UNAWARE);
        scene.add(0, GUARD.with("Alert/Initial=High", "Alert/Minimal=Low"));
        scene.addDummy();

        assertThat(scene.begin().play(2700).diary.alerts).containsExactly(AlertLevel.Medium);
        assertThat(scene.play(8000).diary.alerts).containsExactly(AlertLevel.Medium, AlertLevel.Low);
    }

    @Test
    void aContactOutOfSightFadesAndIsForgotten() {
        var scene = new Scene(500);
        Body guard = scene.add(0, GUARD.behaving(CombatBehavior.Stare).with("MaxShootingDistance=0"));
        scene.addDummy();
        scene.begin().play(7000);

        assertThat(scene.diary.frames(guard, LOST).get(0)).isBetween(601, 661);
        assertThat(scene.diary.frames(guard, FORGOT).get(0)).isBetween(6000, 6181);
    }

    @Test
    void anOmniscientGuardNeverLosesItsTarget() {
        var scene = new Scene(500);
        Body guard = scene.add(
                0, GUARD.behaving(CombatBehavior.Stare).with("MaxShootingDistance=0", "CHAR/OSD/Flags=Omniscient"));
        scene.addDummy();

        assertThat(scene.begin().play(2000).diary.deeds(guard)).doesNotContain(LOST);
    }

    @ParameterizedTest
    @CsvSource({"0, true", "1, false", "180, false"})
    void onlyWithALostContactDelayOf0ItTurnsStraightToAnotherEnemy(int delay, boolean atOnce) {
        var scene = new Scene(100);
        Body guard = scene.add(0, GUARD.behaving(CombatBehavior.Stare).with("LostContactDelay=" + delay));
        Body first = scene.addDummy();
        Body second = scene.addDummy();
        scene.begin();
        Scene.placeNorthOf(guard, first, 50);
        Scene.placeNorthOf(guard, second, 100);
        first.turnInvisible(5000);
        Diary diary = scene.playUntil(guard, LOST).diary;

        assertThat(diary.frames(guard, ENGAGED)
                        .contains(diary.frames(guard, LOST).get(0)))
                .isEqualTo(atOnce);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 60})
    void itFightsAnUnseenShooterForTheAssumedTime(int frames) {
        var scene = new Scene(500, Map.of("provoked-frames", (double) frames)).starting(StartingAwareness.UNAWARE);
        Body guard = scene.add(0, GUARD.behaving(CombatBehavior.Stare).with("MaxShootingDistance=0"));
        Body sniper = scene.addDummy();
        scene.begin();
        Scene.hurt(guard, sniper, DamageSource.SHOT, 1);

        assertThat(scene.play(100).diary.frames(guard, LOST)).containsExactly(frames);
    }
}

package aiprof.simulator.mind.oni;

import static aiprof.simulator.world.AiEventType.BROKE_OFF_ALARM_RUN;
import static aiprof.simulator.world.AiEventType.CHECKED_BODY;
import static aiprof.simulator.world.AiEventType.CLOSED_TO_MELEE;
import static aiprof.simulator.world.AiEventType.ENGAGED;
import static aiprof.simulator.world.AiEventType.FORGOT;
import static aiprof.simulator.world.AiEventType.GAVE_UP;
import static aiprof.simulator.world.AiEventType.HEARD;
import static aiprof.simulator.world.AiEventType.HEARD_ALARM;
import static aiprof.simulator.world.AiEventType.INSPECTED_BODY;
import static aiprof.simulator.world.AiEventType.LOST;
import static aiprof.simulator.world.AiEventType.MADE_SURE;
import static aiprof.simulator.world.AiEventType.PANICKED;
import static aiprof.simulator.world.AiEventType.PURSUED;
import static aiprof.simulator.world.AiEventType.RAISED_ALARM;
import static aiprof.simulator.world.AiEventType.RAN_FOR_ALARM;
import static aiprof.simulator.world.AiEventType.REACHED_WAYPOINT;
import static aiprof.simulator.world.AiEventType.RETURNED;
import static aiprof.simulator.world.AiEventType.SEARCHED;
import static aiprof.simulator.world.AiEventType.TAUNTED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import aiprof.model.mechanics.arena.FloorPlan;
import aiprof.model.mechanics.arena.FloorPlan.Console;
import aiprof.model.mechanics.arena.FloorPlan.Waypoint;
import aiprof.model.mechanics.arena.FloorPosition;
import aiprof.model.mechanics.moves.Stance;
import aiprof.model.profile.game.CombatBehavior;
import aiprof.model.profile.game.PursuitMode;
import aiprof.simulator.scene.Cast;
import aiprof.simulator.scene.Diary;
import aiprof.simulator.scene.Scene;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.DamageSource;
import aiprof.simulator.world.arena.ArenaFeatures;
import aiprof.simulator.world.senses.SoundPropagation;
import aiprof.simulator.world.senses.StartingAwareness;
import aiprof.simulator.world.senses.StimulusType;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Scenes out of combat. The floor is wide enough for an enemy to be far out of sight. */
class DutiesTest {
    private static final Cast GUARD =
            Cast.of("guard_pistol").with("HostileThreatStrongTimer=900", "HostileThreatWeakTimer=300");
    private static final Cast RUNNER = Cast.of("guard_unarmed")
            .behaving(CombatBehavior.HoldAndFire)
            .with("MeleeOverride=None", "NoGunBehavior=RunForAlarm");
    private static final double OUT_OF_SIGHT = 2000;

    private final Scene scene = new Scene(150, Map.of("floor-radius", 3000.0));
    private final Diary diary = scene.diary;

    @Test
    void followsASoundLooksAroundForgetsAndReturns() {
        Body guard = lure(GUARD);
        scene.playUntil(guard, SEARCHED);
        assertThat(guard.z()).isCloseTo(75 - 60, within(2.0));

        scene.playUntil(guard, RETURNED);

        assertThat(diary.deeds(guard)).containsSubsequence(HEARD, PURSUED, SEARCHED, FORGOT, RETURNED);
        assertThat(guard.z()).isCloseTo(-75, within(3.0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"PursuitDistance=140", "Investigate=Combat"})
    void staysPutWhenTooFarOrNotAlertEnough(String change) {
        Body guard = lure(GUARD.with(change));

        assertThat(scene.play(600).diary.deeds(guard)).contains(HEARD).doesNotContain(PURSUED);
    }

    @ParameterizedTest
    @CsvSource({
        "None, true, false, false",
        "Look, true, false, false",
        "Wait, false, false, false",
        "Move, false, false, false",
        "Hunt, false, false, false",
        "Glanc, false, false, true",
        "GoTo, false, true, true"
    })
    void afterLookingAroundItFollowsItsPursuitMode(
            PursuitMode mode, boolean keepsTurning, boolean arrives, boolean facesContact) {
        Body guard = lure(GUARD.with("StrongSeen=" + mode, "RotationSpeed=1.1"));
        scene.playUntil(guard, SEARCHED).play(750);
        double facing = guard.facingX();
        scene.play(10);

        assertThat(guard.facingX() != facing).isEqualTo(keepsTurning);
        assertThat(guard.z() > 75 - 13).isEqualTo(arrives);
        assertThat(guard.facingZ() > 0.9999).isEqualTo(facesContact);
    }

    @Test
    void forgetGivesUpOnceItHasLookedAround() {
        Body guard = lure(GUARD.with("StrongSeen=Forget"));
        scene.playUntil(guard, GAVE_UP);

        assertThat(scene.fight.frame() - diary.frames(guard, SEARCHED).get(0)).isCloseTo(600, within(2));
        assertThat(diary.deeds(guard)).doesNotContain(FORGOT);
    }

    @Test
    void afterAFirstGlanceItGoesWhateverItsMode() {
        Body guard =
                scene.starting(StartingAwareness.UNAWARE).add(0, GUARD.with("StrongUnseen=Forget", "Investigate=Lull"));
        Body enemy = scene.addDummy();
        scene.begin();
        SoundPropagation.emit(StimulusType.INTERESTING_SOUND, 600, enemy);
        enemy.placeAt(0, OUT_OF_SIGHT);

        assertThat(scene.play(100).diary.deeds(guard)).containsSubsequence(HEARD, PURSUED);
    }

    @Test
    void tooFarFromItsJobItStillLooksAroundBeforeItGivesUp() {
        Body guard = lure(GUARD.with("PursuitDistance=160"));
        scene.playUntil(guard, PURSUED);
        guard.placeAt(0, 100);
        scene.playUntil(guard, GAVE_UP);

        assertThat(scene.fight.frame() - diary.frames(guard, SEARCHED).get(0)).isCloseTo(600, within(2));
    }

    @ParameterizedTest
    @CsvSource({"None, 40, false", "ShortRange, 10, false", "ShortRange, 70, true"})
    void insideItsAttackDistanceARunnerFightsOnlyIfItsOverrideHolds(String override, int range, boolean fights) {
        Body runner = scene.add(
                0, RUNNER.with("MeleeOverride=" + override, "Combat/ShortRange=" + range, "EnemyAttackDistance=60"));
        Body enemy = scene.addDummy();
        scene.beginWith(new Console(new FloorPosition(0, -280), 0));
        Scene.placeNorthOf(runner, enemy, 30);
        scene.play(120);

        assertThat(diary.losses.isEmpty()).isEqualTo(!fights);
        assertThat(diary.frames(runner, BROKE_OFF_ALARM_RUN).size() > 10).isEqualTo(!fights);
    }

    @Test
    void keepLookingNeverReturns() {
        Body guard = lure(GUARD.with("Lost=KeepLooking"));

        assertThat(scene.play(4000).diary.deeds(guard)).contains(FORGOT).doesNotContain(RETURNED);
    }

    @Test
    void findAlarmRunsForAConsoleOnceADefiniteEnemyIsForgotten() {
        Body guard = scene.add(
                0,
                GUARD.behaving(CombatBehavior.Stare)
                        .with("Lost=FindAlarm", "PursuitDistance=0", "CentralDistance=1", "SearchDistance=999"));
        scene.addDummy();
        scene.beginWith(new Console(new FloorPosition(100, 0), 0)).playUntil(guard, RAISED_ALARM);

        assertThat(diary.deeds(guard)).containsSubsequence(LOST, PURSUED, FORGOT, RAN_FOR_ALARM, RAISED_ALARM);
    }

    @Test
    void walksItsPatrolOnceAlertEnoughForItsJob() {
        scene.starting(StartingAwareness.UNAWARE);
        Cast patrolling = GUARD.with("Job/Type=Patrol", "PatrolPathId=7");
        Body walker = scene.add(0, patrolling);
        Body idler = scene.add(0, patrolling.with("JobStart=Low"));
        Body enemy = scene.addDummy();
        ArenaFeatures.of(scene.fight)
                .furnish(
                        List.of(),
                        List.of(new FloorPlan.Patrol(
                                7,
                                List.of(
                                        new Waypoint(new FloorPosition(-50, -75), 60),
                                        new Waypoint(new FloorPosition(-50, -30), 0)))),
                        List.of());
        scene.begin();
        enemy.placeAt(0, OUT_OF_SIGHT);
        scene.play(900);

        assertThat(diary.frames(walker, REACHED_WAYPOINT)).hasSizeBetween(3, 4);
        assertThat(diary.deeds(idler)).isEmpty();
    }

    @Test
    void anAlarmCallsTheAlliesInItsGroups() {
        scene.starting(StartingAwareness.UNAWARE);
        Body runner = scene.add(0, RUNNER);
        Body called = scene.add(0, GUARD.with("AlarmGroups=6", "PursuitDistance=0"));
        Body deaf = scene.add(0, GUARD.with("AlarmGroups=1", "PursuitDistance=0"));
        scene.addDummy();
        scene.beginWith(new Console(new FloorPosition(-100, -100), 1));
        called.placeAt(0, -600);
        deaf.placeAt(20, -600);
        scene.playUntil(called, ENGAGED);

        assertThat(diary.deeds(runner)).containsSubsequence(RAN_FOR_ALARM, RAISED_ALARM, CLOSED_TO_MELEE);
        assertThat(diary.deeds(called)).containsSubsequence(HEARD_ALARM, PURSUED, ENGAGED);
        assertThat(diary.deeds(deaf)).doesNotContain(HEARD_ALARM);
    }

    @Test
    void aRunnerBreaksOffWhenHurtFromNearbyAndResumesWhenItsTimeIsUp() {
        Body runner = scene.add(0, RUNNER.with("MeleeOverride=IfPunched", "Alarm/FightTimer=200"));
        Body enemy = scene.addDummy();
        scene.beginWith(new Console(new FloorPosition(0, -280), 0)).play(10);
        Scene.placeNorthOf(runner, enemy, 20);
        Scene.hurt(runner, enemy, DamageSource.SHOT, 24);
        assertThat(scene.play(5).diary.deeds(runner)).doesNotContain(BROKE_OFF_ALARM_RUN);

        Scene.hurt(runner, enemy, DamageSource.BLOW, 1);
        scene.playUntil(runner, BROKE_OFF_ALARM_RUN).playUntil(runner, RAN_FOR_ALARM);

        assertThat(diary.deeds(runner)).containsSubsequence(BROKE_OFF_ALARM_RUN, CLOSED_TO_MELEE, RAN_FOR_ALARM);
        assertThat(scene.fight.frame()
                        - diary.frames(runner, BROKE_OFF_ALARM_RUN).get(0))
                .isBetween(200, 206);
    }

    @Test
    void aNonCombatantCowersForItsPanicTimeAndUpToHalfAsLongAgain() {
        Body bystander = lure(GUARD.with("CHAR/OSD/Flags=NonCombatant"));
        scene.play(719);
        assertThat(bystander.stance().isCrouching()).isTrue();

        scene.play(400);

        assertThat(bystander.stance()).isEqualTo(Stance.STAND);
        assertThat(diary.deeds(bystander)).contains(PANICKED).doesNotContain(ENGAGED, PURSUED);
    }

    @Test
    void aShooterMakesSureOfAKillAndWalksOver() {
        Body guard = killer(GUARD.steady());
        scene.playUntil(guard, MADE_SURE);
        int shots = diary.shots(guard).size();
        scene.playUntil(guard, INSPECTED_BODY).playUntil(guard, RETURNED);

        assertThat(diary.shots(guard)).hasSizeGreaterThan(shots);
        assertThat(diary.deeds(guard)).doesNotContain(TAUNTED, CHECKED_BODY);
    }

    @Test
    void aBrawlerMayGloatHalfwayThroughItsWait() {
        Body guard = killer(Cast.of("guard_unarmed").with("DeadTauntChance=100", "CheckBodyProbability=100"));
        scene.playUntil(guard, TAUNTED);

        assertThat(diary.frames(guard, CHECKED_BODY))
                .containsExactly(diary.frames(guard, INSPECTED_BODY).get(0) + 120);
        assertThat(diary.deeds(guard)).doesNotContain(MADE_SURE);
    }

    /** A guard that has heard one shot from 150 units ahead, where there is no longer anyone. */
    private Body lure(Cast cast) {
        Body guard = scene.starting(StartingAwareness.UNAWARE).add(0, cast);
        Body enemy = scene.addDummy();
        scene.begin();
        SoundPropagation.emit(StimulusType.GUNFIRE, 600, enemy);
        enemy.placeAt(0, OUT_OF_SIGHT);
        return guard;
    }

    /** A guard with one frail enemy in sight, and another far away who keeps the fight going. */
    private Body killer(Cast cast) {
        Body guard = scene.starting(StartingAwareness.UNAWARE).add(0, cast);
        scene.addVictim(10);
        Body survivor = scene.addDummy();
        scene.begin();
        survivor.placeAt(0, OUT_OF_SIGHT);
        return guard;
    }
}

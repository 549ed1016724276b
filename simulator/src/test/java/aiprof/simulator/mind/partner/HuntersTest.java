package aiprof.simulator.mind.partner;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.simulator.scene.Diary;
import aiprof.simulator.scene.Scene;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.DamageSource;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.senses.PerceivingMind;
import aiprof.simulator.world.senses.StartingAwareness;
import aiprof.simulator.world.senses.VisionField;
import aiprof.simulator.world.terrain.Vec2;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The chaser, the soldier and the tactician. */
class HuntersTest {
    private static final int TOUGH = 100_000;
    private static final String SCREEN = "<Wall From='10 130' To='60 135'/>";

    @ParameterizedTest
    @CsvSource({"0, 290, true", "0, 310, false", "85, 55, true", "90, 45, false", "0, -15, false"})
    void theChaserSeesOnlyWithinItsCone(double x, double z, boolean seen) {
        Stage stage = new Stage(StartingAwareness.UNAWARE, "");
        Body chaser = stage.add(0, "player:chaser", 0, 0);
        stage.dummy(1, TOUGH, x, z);
        assertThat(stage.begin().play(60).diary.deeds(chaser).contains(AiEventType.SAW))
                .isEqualTo(seen);
    }

    @Test
    void theChasersConeHasAHeight() {
        Stage stage = new Stage(StartingAwareness.UNAWARE, "");
        Body chaser = stage.add(0, "player:chaser", 0, 0, "SightHeight=10");
        stage.dummy(1, TOUGH, 0, 40);
        assertThat(stage.begin().play(60).diary.deeds(chaser)).isEmpty();
    }

    @Test
    void theChaserCanBeStruckFromBehindAndThenTurnsSmoothly() {
        Stage stage = new Stage(StartingAwareness.UNAWARE, "");
        Body chaser = stage.add(0, "player:chaser", 0, 0);
        Body sneak = stage.dummy(1, TOUGH, 0, -100);
        sneak.setMind(() -> sneak.locomotion().run(0, sneak.z() < -12 ? 1 : 0));
        assertThat(stage.begin().play(200).diary.deeds(chaser)).isEmpty();
        Scene.hurt(chaser, sneak, DamageSource.BLOW, 1);
        for (int frame = 0; frame < 70; frame++) {
            double x = chaser.facingX();
            double z = chaser.facingZ();
            stage.play(1);
            assertThat(chaser.forwardPart(x, z)).isGreaterThan(SimMath.cosDegrees(4));
        }
        assertThat(stage.diary.deeds(chaser)).contains(AiEventType.SAW, AiEventType.CLOSED_TO_MELEE);
    }

    @Test
    void theChaserStopsAtItsDistanceAndAttacks() {
        Stage stage = Stage.open();
        Body chaser = stage.add(0, "player:chaser,weapon=dk_pistol", 0, 0);
        Body enemy = stage.dummy(1, TOUGH, 0, 250);
        stage.begin().playUntil(chaser, AiEventType.PURSUED).play(300);
        assertThat(stage.diary.shots(chaser)).isNotEmpty().allMatch(shot -> shot.range() > 40 && shot.range() < 70);
        assertThat(enemy.healthAndShields().lastAttacker()).isSameAs(chaser);
    }

    @Test
    void theSoldierRunsFromAGrenadeBeforeAllElse() {
        Stage stage = Stage.open();
        Body soldier = stage.add(0, "player:soldier", 0, 0, "Strafing=0");
        stage.add(1, "boss_launcher", 0, 120);
        stage.begin().playUntil(soldier, AiEventType.RAN_FROM_DANGER).play(20);
        assertThat(Vec2.length(soldier.x(), soldier.z())).isGreaterThan(5);
    }

    @Test
    void theSoldierReloadsOnlyAnEmptyGunWhileItSeesTheEnemy() {
        Stage stage = Stage.open();
        Body soldier = stage.add(0, "player:soldier", 0, 0);
        stage.dummy(1, TOUGH, 0, 200);
        stage.begin().playUntil(soldier, AiEventType.RELOADED);
        assertThat(Stage.self(soldier).gun.ammunition().rounds()).isZero();
        assertThat(Stage.action(soldier)).isEqualTo("Reload an empty gun");
    }

    @Test
    void theSoldierTakesCoverWhenHurt() {
        Stage stage = new Stage(StartingAwareness.AWARE, "<Cover From='20 10' To='40 16'/>");
        Body soldier = stage.add(0, "player:soldier", 0, 0, "Strafing=0");
        Body enemy = stage.dummy(1, TOUGH, 0, 150);
        assertThat(stage.begin().play(100).diary.deeds(soldier)).doesNotContain(AiEventType.TOOK_COVER);
        Scene.hurt(soldier, enemy, DamageSource.SHOT, 40);
        stage.playUntil(soldier, AiEventType.TOOK_COVER).play(90);
        assertThat(Stage.self(soldier).bodyAimPoints.hasClearView(enemy, soldier))
                .isFalse();
    }

    @Test
    void theSoldierDoesNotSuppressAnEnemyThatItHasNeverSeen() {
        Stage stage = new Stage(StartingAwareness.AWARE, "<Wall From='-200 130' To='200 135'/>");
        Body soldier = stage.add(0, "player:soldier", 0, 0);
        stage.dummy(1, TOUGH, 0, 145);
        assertThat(stage.begin().play(120).diary.shots(soldier)).isEmpty();
    }

    @Test
    void theSoldierSuppressesTheEnemysCover() {
        Stage stage = new Stage(StartingAwareness.AWARE, SCREEN);
        Body soldier = stage.add(0, "player:soldier", 0, 0, "Strafing=0");
        Body enemy = stage.dummy(1, TOUGH, 0, 145);
        enemy.setMind(() -> enemy.locomotion().run(enemy.x() < 30 ? 1 : 0, 0));
        stage.begin().playUntil(soldier, AiEventType.SUPPRESSED);
        int shots = stage.diary.shots(soldier).size();
        stage.play(60);
        assertThat(stage.diary.shots(soldier)).hasSizeGreaterThan(shots);
        assertThat(stage.diary.deeds(soldier)).doesNotContain(AiEventType.RELOADED);
    }

    @ParameterizedTest
    @CsvSource({"-400, true", "100, false"})
    void theSoldierTopsUpOnlyWhenTheEnemyIsFarAndLongUnseen(double z, boolean topsUp) {
        Stage stage = new Stage(StartingAwareness.AWARE, SCREEN);
        Body soldier = stage.add(0, "player:soldier", 0, z, "SightRange=600");
        Body enemy = stage.dummy(1, TOUGH, 0, 145);
        stage.begin().play(60);
        enemy.placeAt(490, topsUp ? 490 : -490);
        stage.play(170);
        assertThat(stage.diary.deeds(soldier)).doesNotContain(AiEventType.RELOADED);
        stage.play(40);
        assertThat(Stage.action(soldier).equals("Top up")).isEqualTo(topsUp);
    }

    @Test
    void theTacticianSeesADistantEnemyOnlyWhileItMovesOrFires() {
        Stage stage = new Stage(StartingAwareness.UNAWARE, "");
        Body tactician = stage.add(0, "player:tactician", 0, 0, "Action[Roam]/Score=0", "Hearing=0");
        Body walker = stage.dummy(1, TOUGH, 0, 300);
        assertThat(stage.begin().play(120).diary.deeds(tactician)).isEmpty();
        walker.setMind(() -> walker.locomotion().walk(1, 0));
        stage.playUntil(tactician, AiEventType.SAW);

        stage = new Stage(StartingAwareness.UNAWARE, "");
        tactician = stage.add(0, "player:tactician", 0, 0, "Action[Roam]/Score=0", "Hearing=0");
        Body shooter = stage.add(1, "player:soldier", 0, 300, "Strafing=0");
        stage.begin().playUntil(tactician, AiEventType.SAW);
        assertThat(stage.diary.shots(shooter)).hasSize(1);
    }

    @Test
    void theTacticianFiresFromCover() {
        Stage stage = new Stage(StartingAwareness.AWARE, "<Cover From='20 10' To='40 16'/>");
        Body tactician = stage.add(0, "player:tactician", 0, 0);
        Body enemy = stage.dummy(1, TOUGH, 0, 130);
        stage.begin().playUntil(tactician, AiEventType.TOOK_COVER).play(200);
        assertThat(tactician.x()).isBetween(17.0, 43.0);
        assertThat(enemy.healthAndShields().lastAttacker()).isSameAs(tactician);
    }

    @Test
    void withNoCoverTheTacticianSeeksItsRangeAndALineOfSight() {
        Stage stage = new Stage(StartingAwareness.AWARE, "<Wall From='-10 25' To='10 30'/>");
        Body tactician = stage.add(0, "player:tactician", 0, 0, "Strafing=0");
        Body enemy = stage.dummy(1, TOUGH, 0, 60);
        stage.begin().playUntil(tactician, AiEventType.TOOK_POSITION).play(280);
        assertThat(tactician.distanceTo(enemy)).isBetween(85.0, 135.0);
        assertThat(enemy.healthAndShields().lastAttacker()).isSameAs(tactician);
    }

    @Test
    void theTacticianFollowsALostEnemyAndSearchesFromThere() {
        Stage stage = Stage.open();
        Body tactician = stage.add(0, "player:tactician", 0, 0);
        Body enemy = stage.dummy(1, TOUGH, 0, 120);
        stage.begin().playUntil(tactician, AiEventType.SAW);
        enemy.placeAt(480, -480);
        stage.playUntil(tactician, AiEventType.PURSUED).playUntil(tactician, AiEventType.SEARCHED);
        assertThat(Vec2.length(tactician.x(), tactician.z() - 120)).isLessThan(12);
        stage.playUntil(tactician, AiEventType.FORGOT);
    }

    @Test
    void theTacticianSnipesASlowDistantUnawareTargetAtTheHead() {
        Stage stage = new Stage(StartingAwareness.AMBUSH, "");
        Body tactician = stage.add(0, "player:tactician", 0, -350);
        Body enemy = stage.dummy(1, TOUGH, 0, 350);
        stage.begin().playUntil(tactician, AiEventType.SNIPED).playUntil(tactician, AiEventType.SAW);
        VisionField scope = ((PerceivingMind) tactician.mind()).visionField();
        assertThat(scope.centralDistance()).isEqualTo(1000);
        assertThat(scope.centralOuter()).isEqualTo(SimMath.cosDegrees(15));
        int decisions = stage.diary.decisions;
        assertThat(stage.play(36).diary.decisions - decisions).isEqualTo(3 * 36 / 12);
        stage.play(30);
        assertThat(stage.diary.aimHeights)
                .isNotEmpty()
                .containsOnly(Stage.self(tactician).bodyAimPoints.eyeY(enemy));
        assertThat(stage.diary.mean(Diary.Measured::otherErrors)).isLessThan(700 * SimMath.sinDegrees(1.8) / 2);
    }

    @ParameterizedTest
    @CsvSource({"AWARE, 300, 0", "AMBUSH, 100, 0", "AMBUSH, 300, 1"})
    void theTacticianSnipesNobodyWhoIsAwareNearOrFast(StartingAwareness start, double distance, double speed) {
        Stage stage = new Stage(start, "");
        Body tactician = stage.add(0, "player:tactician", 0, 0);
        Body enemy = speed > 0 ? stage.dummy(1, TOUGH, 0, distance) : stage.add(1, "player:chaser", 0, distance);
        if (speed > 0) {
            enemy.setMind(() -> enemy.locomotion().move(1, 0, speed));
        }
        assertThat(stage.begin().play(60).diary.deeds(tactician))
                .contains(AiEventType.ENGAGED)
                .doesNotContain(AiEventType.SNIPED);
    }
}

package aiprof.simulator.mind.melee;

import static aiprof.model.testing.MeleeXml.technique;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.mechanics.moves.ZeroWeightReason;
import aiprof.model.profile.game.AttackType;
import aiprof.model.testing.MeleeXml;
import aiprof.simulator.scene.Scene;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.DamageSource;
import aiprof.simulator.world.HeldWeaponType;
import aiprof.simulator.world.Hit;
import aiprof.simulator.world.HitReaction;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.TechniqueAbortReason;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PerformingTest {
    private final Ring ring = new Ring();
    private final Journal journal = ring.journal;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            25 | CloseForward 0 30 4, P          | P
            50 | RunForward 8 60 4, R_K          | R_K
            50 | RunForward 8 60 4, R_SLIDE      | R_SLIDE
            30 | JumpForward, JF_K               | JF_K
            70 | RunJumpForward 0 60 4, JF_P     | JF_P
            12 | StartToCrouch, CS_P             | CS_P
            12 | Position:Crouch, C_K1           | C_K1
            12 | StartToCrouch, BarabasWave 50   | BarabasWave
            25 | CloseForward 0 30 4, P_Front    | P_Front
            30 | RunForward 0 40 2, RK_Front     | RK_Front
            10 | Pause 0.2, Taunt 0.1, K         | K
            """)
    void aTechniqueReachesAStillTarget(double distance, String moves, String played) {
        ring.attacker(technique(100_000, moves), technique(1, "K"));
        Body dummy = ring.dummy();
        ring.begin(distance).play(130);
        assertThat(journal.lines)
                .startsWith("A chose ATTACK 0")
                .containsSubsequence("A performed 0", "A played " + played, "A landed 0");
        assertThat(dummy.healthAndShields().health())
                .isLessThan(dummy.healthAndShields().maxHealth());
    }

    @Test
    void aSideAttackTurnsItsSideToTheTarget() {
        Body body = ring.attacker(technique(10, "GenerousDir", 0, "CloseLeft 0 30 4, KL"));
        ring.dummy();
        ring.begin(25);
        body.face(-1, 1);
        ring.play(60);
        assertThat(journal.lines).containsSubsequence("A played KL", "A landed 0");
        assertThat(body.facingX()).isLessThan(-0.99);
    }

    @Test
    void aComboLandsOnceAndIsCreditedWithEachBlow() {
        ring.attacker(technique(10, "", 500, "P, PP, PPP"));
        ring.dummy();
        ring.begin(8).play(90);
        assertThat(journal.lines)
                .containsSubsequence("A dealt 5", "A dealt 7", "B FALLING", "A dealt 10")
                .containsOnlyOnce("A landed 0", "A performed 0");
    }

    @ParameterizedTest
    @CsvSource({"Interruptible, 0, 1", "'', 1, 0"})
    void onlyAnInterruptibleComboStopsWhenItWouldMiss(String flags, long followUps, long aborts) {
        ring.attacker(technique(10, flags, 0, "P, PP"));
        Body dummy = ring.dummy();
        ring.begin(8).play(15);
        dummy.placeAt(0, 60);
        ring.play(15);
        assertThat(journal.count("A played PP")).isEqualTo(followUps);
        assertThat(journal.count("A aborted WOULD_MISS")).isEqualTo(aborts);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            8  | PP                | NOT_A_FOLLOW_UP
            8  | RandomStop 100, P | RANDOM_STOP
            8  | HP                | NOT_PERFORMABLE
            20 | P_Front           | OUT_OF_THROW_RANGE
            """)
    void abortsWithItsReason(double distance, String moves, TechniqueAbortReason reason) {
        ring.attacker(technique(10, moves));
        ring.dummy();
        ring.begin(distance).play(21);
        assertThat(journal.lines).startsWith("A chose ATTACK 0", "A aborted " + reason);
    }

    @Test
    void anAttackThatNoInputProducesStallsUntilTheIdleLoopRestartsAndLeavesNoMark() {
        String idle = MeleeXml.animation("Stand", "Standing", "", "", MeleeXml.frames(33, 0, 0, 18));
        Body body = ring.add(0, Ring.library("idle", idle), MeleeXml.profile("", technique(10, "HP"), "", ""), false);
        body.setMind(Ring.fighting(body));
        ring.dummy();
        ring.begin(8).play(34);

        assertThat(journal.frameOf("A aborted NOT_PERFORMABLE")).isEqualTo(33);
        assertThat(journal.lines).endsWith("A aborted NOT_PERFORMABLE", "A chose ATTACK 0");
    }

    @Test
    void aJumperLetsGoOfTheKeyIfItsBlowWouldPassOverhead() {
        String kick = MeleeXml.animation(
                MeleeMoveMetadata.of(AttackType.JF_K).animation().name(),
                MeleeMoveMetadata.of(AttackType.JF_K).fromState().name(),
                "",
                "",
                MeleeXml.frames(12, 0, 0, 18) + MeleeXml.attack(MeleeXml.blow(10, "", 1, 8, 0, 0, 14), 0, 14));
        Body body = ring.add(
                0, Ring.library("k", kick), MeleeXml.profile("", technique(10, "JumpForward, JF_K"), "", ""), false);
        body.setMind(Ring.fighting(body));
        ring.dummy();
        ring.begin(24);
        double highest = IntStream.range(0, 45)
                .mapToDouble(frame -> ring.play(1).fight.body(0).y())
                .max()
                .orElseThrow();

        assertThat(highest).isBetween(10.6, 17.0);
    }

    @Test
    void aRunInGivesUpOnATargetThatHasLeft() {
        ring.attacker(technique(10, "CloseForward 0 20 4, P"));
        Body dummy = ring.dummy();
        ring.begin(25).play(3);
        dummy.placeAt(0, 70);
        ring.play(1);
        assertThat(journal.lines).endsWith("A aborted TARGET_LEFT");
    }

    @ParameterizedTest
    @CsvSource({"3, 0", "10, 7"})
    void aCloseRunInPlaysItsStopUntilThreeFramesAreLeft(double stopFrames, int delay) {
        Ring timed = new Ring(Map.of("run-start-frames", stopFrames));
        Body body = timed.attacker(technique(10, "CloseForward 0 40 4, P"));
        timed.dummy();
        timed.begin(40).play(15);
        while (body.stance().isRunning()) {
            timed.play(1);
        }
        int stopBegan = timed.fight.frame() - 1;

        assertThat(timed.playUntil("A played P").journal.frameOf("A played P") - stopBegan)
                .isEqualTo(Math.max(1, delay));
    }

    @ParameterizedTest
    @CsvSource({"60, true", "110, true", "130, false"})
    void aRunInMovesWhileItIsUpTo120DegreesOffItsAim(double degrees, boolean moves) {
        Body body = ring.attacker(technique(10, "CloseForward 0 40 4, P"));
        ring.dummy();
        ring.begin(30);
        body.face(SimMath.sinDegrees(degrees), SimMath.cosDegrees(degrees));
        ring.play(1);

        assertThat(journal.lines).containsExactly("A chose ATTACK 0");
        assertThat(body.z() > 0).isEqualTo(moves);
    }

    @ParameterizedTest
    @CsvSource({"0, false", "2, true"})
    void aRunInHasNoTimeLimitButAddsUpItsFramesOffAim(int knockedOffEvery, boolean aborts) {
        Body body = ring.attacker(technique(10, "CloseForward 0 40 4, P"));
        ring.dummy();
        ring.begin(30);
        for (int frame = 0; frame < 200; frame++) {
            body.placeAt(0, 0);
            body.face(knockedOffEvery > 0 && frame % knockedOffEvery == 1 ? 0.5 : 0, 1);
            ring.play(1);
        }

        assertThat(journal.count("A aborted"))
                .isEqualTo(journal.count("A aborted NOT_FACING"))
                .isEqualTo(aborts ? 1 : 0);
    }

    @Test
    void aThrowsRunInAbortsOnTouchingATargetThatIsOutOfRange() {
        Ring wide = new Ring(Map.of("body-radius", 5.0));
        wide.attacker(technique(10, "CloseForward 0 40 4, P_Front"));
        wide.dummy();

        assertThat(wide.begin(25).playUntil("A aborted OUT_OF_THROW_RANGE").journal.lines)
                .hasSize(2);
    }

    @Test
    void theNeighboursOfATechniqueThatWouldMissInheritItsShare() {
        // The rough prediction goes by the ring, which is long, and the exact one by the extents.
        String kick = MeleeXml.animation(
                "Kick",
                "Standing",
                "",
                "",
                MeleeXml.frames(12, 0, 0, 18) + MeleeXml.attack(MeleeXml.blow(6, "", 1, 8, 0, 0, 1), 0, 30));
        String attacks = technique(10, "P") + technique(10, "K") + technique(10, "P") + technique(10, "P");
        Body body = ring.add(0, Ring.library("k", kick), MeleeXml.profile("", attacks, "", ""), false);
        body.setMind(Ring.fighting(body));
        ring.add(1, AnimationLibrary.UNKNOWN, null, false);
        int picks = 6000;
        for (int pick = 0; pick < picks; pick++) {
            ring.fight.begin(2L * pick);
            body.placeAt(0, 0);
            ring.fight.body(1).placeAt(0, 8);
            ring.play(1);
        }

        double[] shares = IntStream.range(0, 4)
                .mapToDouble(number -> 100.0 * journal.count("A chose ATTACK " + number) / picks)
                .toArray();
        assertThat(shares).containsExactly(new double[] {33.3, 0, 41.7, 25}, within(1.5));
    }

    @Test
    void aFreeTurnGoesToTheFirstWaiterWhoseManeuverEnds() {
        for (String wait : List.of("Pause 1", "Pause 1", "Pause 5", "Pause 4")) {
            String attacks = technique(10, "Pause 3, P");
            Body body = ring.add(
                    0, AnimationLibrary.UNKNOWN, MeleeXml.profile("", attacks, "", technique(10, wait)), false);
            body.setMind(Ring.fighting(body));
        }
        Body target = ring.dummy();
        ring.fight.begin(0);
        IntStream.range(0, 4)
                .forEach(index -> ring.fight
                        .body(index)
                        .placeAt(target.x() + 8 * (index % 2 * 2 - 1) * (index < 2 ? 1 : 2), target.z()));
        IntStream.range(0, 4).mapToObj(ring.fight::body).forEach(body -> body.face(target.x() - body.x(), 0));
        ring.play(100);
        Scene.hurt(ring.fight.body(0), target, DamageSource.SHOT, 1000);

        ring.play(139);
        assertThat(ring.aiOf(ring.fight.body(3)).turn.isHeld()).isFalse();
        ring.fight.body(3).placeAt(target.x(), target.z() - 8);
        ring.fight.body(3).face(0, 1);
        ring.play(3);
        assertThat(Stream.of(2, 3)
                        .map(index -> ring.aiOf(ring.fight.body(index)).turn.isHeld()))
                .containsExactly(false, true);
    }

    @Test
    void repeatedThrowsAtALyingTargetCountOnce() {
        ring.attacker(technique(10, "P_Front"));
        Body dummy = ring.dummy();
        ring.begin(8).play(71);
        dummy.face(0, -1);
        ring.play(25);
        assertThat(journal.lines)
                .containsExactly(
                        "A chose ATTACK 0",
                        "A performed 0",
                        "A played P_Front",
                        "A landed 0",
                        "B THROWN",
                        "A dealt 15",
                        "A chose ATTACK 0",
                        "A aborted TARGET_DOWN");
    }

    @ParameterizedTest
    @CsvSource({
        "P_FrontDisarm, ONE_HANDED_WEAPON, true",
        "P_FrontRifDisarm, ONE_HANDED_WEAPON, false",
        "P_FrontRifDisarm, TWO_HANDED_WEAPON, false"
    })
    void onlyAPistolCanBeTaken(String move, HeldWeaponType held, boolean taken) {
        Body body = ring.attacker(technique(10, move));
        Body dummy = ring.dummy();
        ring.begin(8);
        dummy.hold(held);
        ring.play(25);
        assertThat(dummy.heldWeaponType()).isEqualTo(held);
        ring.play(1);
        assertThat(List.of(body.heldWeaponType(), dummy.heldWeaponType()))
                .isEqualTo(taken ? List.of(held, HeldWeaponType.EMPTY) : List.of(HeldWeaponType.EMPTY, held));
    }

    @Test
    void aFighterKicksItsWayUpOnceItsDazeIsOver() {
        Body body = ring.attacker(technique(10, "GETUP_KF"));
        Body dummy = ring.dummy();
        ring.begin(10);
        body.take(new Hit().by(dummy, DamageSource.SHOT, 1).causing(HitReaction.KNOCKDOWN, 0, 0));
        ring.play(130);
        assertThat(journal.frameOf("A played GETUP_KF")).isEqualTo(40 + 60);
        assertThat(journal.lines).contains("A landed 0");
    }

    @Test
    void aCooldownRunsFromTheAttack() {
        ring.attacker(technique(10, "", 45, "P"));
        ring.dummy();
        ring.begin(7).play(45);
        assertThat(journal.count("A played P")).isEqualTo(1);
        ring.play(1);
        assertThat(journal.count("A played P")).isEqualTo(2);
    }

    @Test
    void meleeIsSuspendedAfterStandingWithNothingToPick() {
        MeleeAi melee = ring.aiOf(ring.attacker());
        ring.dummy();
        ring.begin(7).play(29);
        assertThat(melee.isSuspended()).isFalse();
        ring.play(90);
        assertThat(melee.isSuspended()).isTrue();
        ring.play(1);
        assertThat(melee.isSuspended()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"1, false", "2, false", "3, true"})
    void onlyAThirdAttackerUsesManeuvers(int attackers, boolean maneuvers) {
        // Damage lengthens a turn, so two fighters who keep landing real blows never give theirs up.
        Ring group = new Ring(Map.of("punch.damage", 1.0));
        String profile = MeleeXml.profile("", technique(10, "CloseForward 0 90 4, P"), "", technique(10, "Pause 1"));
        for (int count = 0; count < attackers; count++) {
            Body body = group.add(0, AnimationLibrary.UNKNOWN, profile, false);
            body.setMind(Ring.fighting(body));
        }
        group.dummy();
        group.fight.begin(0);
        group.play(1500);
        assertThat(group.journal.lines.stream().anyMatch(line -> line.contains("MANEUVER")))
                .isEqualTo(maneuvers);
        assertThat(group.journal.lines.stream()
                        .filter(line -> line.endsWith("performed 0"))
                        .distinct())
                .as("everyone gets a turn")
                .hasSize(attackers);
    }

    @Test
    void aWaitingFighterCirclesAwayFromAnAlly() {
        String profile =
                MeleeXml.profile("", "", "", technique(10, "CircleLeft 1 60 0") + technique(10, "CircleRight 1 60 0"));
        Body body = ring.add(0, AnimationLibrary.UNKNOWN, profile, false);
        Body target = ring.dummy();
        Body ally = ring.add(0, AnimationLibrary.UNKNOWN, profile, false);
        ring.begin(30);
        ally.placeAt(10, 0);
        ring.meleeSimulation.movesOf(ally).controller().fight(target);
        MeleeAi ai = ring.aiOf(body);
        ai.situation.observe(ring.meleeSimulation.movesOf(target));
        ai.maneuvers.weighAll();
        assertThat(ai.table.zeroReason(0)).isEqualTo(ZeroWeightReason.ALLY_IN_THE_WAY);
        assertThat(ai.table.weight(1)).isEqualTo(20);
    }

    @ParameterizedTest
    @CsvSource({"30, 20", "15, 10"})
    void aJumperStrikesOnceItsHitFallsInTheFirstTwoThirdsOfTheActiveFrames(int active, int framesToTheHit) {
        String extent = "<Extent><Angle>0</Angle><Length>6</Length><MinY>-30</MinY><MaxY>15</MaxY></Extent>";
        String blow = MeleeXml.blow(0, "", 1, 8, 0, 0, 6)
                .replace("<End>1<", "<End>" + (active - 1) + "<")
                .replaceAll("<Extents>.*</Extents>", "<Extents>" + extent.repeat(active) + "</Extents>");
        MeleeMoveMetadata move = MeleeMoveMetadata.of(AttackType.JF_K);
        String kick = MeleeXml.animation(
                move.animation().name(),
                move.fromState().name(),
                "",
                "",
                MeleeXml.frames(active, 0, 0, 18) + MeleeXml.attack(blow, 0, 6));
        Ring exact = new Ring(Map.of("body-radius", 2.0));
        Body body = exact.add(
                0, Ring.library("k", kick), MeleeXml.profile("", technique(10, "JumpForward, JF_K"), "", ""), false);
        body.setMind(Ring.fighting(body));
        Body dummy = exact.dummy();
        exact.begin(28);
        int kicking = 0;
        for (int frame = 0; frame < 60 && dummy.healthAndShields().lost() == 0; frame++) {
            exact.play(1);
            kicking += exact.meleeSimulation.movesOf(body).playing() == null ? 0 : 1;
        }

        assertThat(dummy.healthAndShields().lost()).isEqualTo(10);
        assertThat(kicking).isCloseTo(framesToTheHit, within(1));
    }

    @ParameterizedTest
    @CsvSource({"0, false", "1, true"})
    void whichWayARunInMovesOffItsAimIsAnAssumedValue(double alongFacing, boolean strays) {
        Ring assuming = new Ring(Map.of("run-in-along-facing", alongFacing));
        Body body = assuming.attacker(technique(10, "CloseForward 0 40 4, P"));
        assuming.dummy();
        assuming.begin(30);
        body.face(SimMath.sinDegrees(110), SimMath.cosDegrees(110));
        assuming.play(5);
        assertThat(assuming.journal.lines).containsExactly("A chose ATTACK 0");

        assertThat(body.x() > 1).isEqualTo(strays);
        assertThat(assuming.assumptions.used()).anyMatch(value -> value.key().equals("run-in-along-facing"));
    }
}

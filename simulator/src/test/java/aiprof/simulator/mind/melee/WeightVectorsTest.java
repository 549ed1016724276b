package aiprof.simulator.mind.melee;

import static aiprof.model.testing.MeleeXml.animation;
import static aiprof.model.testing.MeleeXml.attack;
import static aiprof.model.testing.MeleeXml.blow;
import static aiprof.model.testing.MeleeXml.frames;
import static aiprof.model.testing.MeleeXml.technique;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.mechanics.moves.ZeroWeightReason;
import aiprof.model.profile.animation.AnimationSet;
import aiprof.model.profile.game.AttackType;
import aiprof.model.testing.MeleeXml;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.ReferenceScope;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.Difficulty;
import aiprof.simulator.world.HeldWeaponType;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.moves.MeleeMovePlayer;
import aiprof.simulator.world.moves.ReachPredictor;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Weights worked out by hand from the game's formulas. */
class WeightVectorsTest {
    private static final String MULTIPLIERS =
            "<NotBlocked>2</NotBlocked><MustChangeStance>0.7</MustChangeStance><BlockedButUnblockable>1.5</BlockedButUnblockable><BlockedButHasStagger>1.2</BlockedButHasStagger><BlockedButHasBlockstun>0.7</BlockedButHasBlockstun><Blocked>0.5</Blocked><ThrowDanger>2</ThrowDanger>";
    private static final String FIVE = technique(50, "CloseForward 0 20 4, P")
            + technique(30, "KD")
            + technique(20, "", 100, "CloseForward 0 12 2, P_Front")
            + technique(40, "GenerousDir", 0, "KL")
            + technique(60, "Advance 1 10 5");
    private static final AnimationLibrary LIBRARY = Ring.library(
            "p", standing("Punch", frames(22, 0, 0, 18) + attack(blow(6, "High", 12, 8, 0, 0, 12), 0, 14)),
            "kd", standing("KickLow", frames(30, 0, 0, 18) + attack(blow(15, "Low", 12, 8, 0, 0, 14), 0, 18)),
            "kl", standing("KickLeft", frames(30, 0, 0, 18) + attack(blow(15, "", 12, 8, 10, 90, 14), 90, 18)),
            "back", standing("CrouchBack", frames(20, 0, -20, 18)),
            "left", standing("CrouchLeft", frames(20, 20, 0, 7)),
            "right", standing("CrouchRight", frames(20, -20, 5, 18)),
            "forward", standing("CrouchForward", frames(20, 0, 20, 18)));

    private final Ring ring = new Ring();

    private static String standing(String type, String rest) {
        return animation(type, "Standing", "Combat", "", rest);
    }

    private Body versusDummy(String attacks, String evades, String maneuvers) {
        Body body = ring.add(0, LIBRARY, MeleeXml.profile(MULTIPLIERS, attacks, evades, maneuvers), false);
        ring.add(1, LIBRARY, null, false);
        return body;
    }

    /** Each cell is a weight, or the reason for a weight of 0. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            12 | plain      | 17.5 21 7 SIDE_ON INSIDE_MIN_RANGE
            12 | open       | 70 60 7 0 0
            12 | crouching  | 24.5 15 7 0 0
            7  | plain      | 17.5 21 14 0 0
            18 | plain      | 17.5 OUT_OF_REACH 14 0 17.5
            33 | plain      | 8.75 OUT_OF_REACH TOO_FAR 0 8.75
            40 | plain      | TOO_FAR 0 0 0 NO_DAMAGING_TECHNIQUE
            12 | left 50    | 7.499 8.999 4.667 36.77 0
            12 | left 75    | 1.585 1.902 1.225 46.36 0
            12 | turned     | 70 60 NOT_IN_FRONT 0 0
            12 | repeated   | 13.3 12.94 COOLING_DOWN 0 0
            12 | threatened | 70 18 7 0 0
            18 | danger     | 17.5 0 28 0 28
            """)
    void attacks(double distance, String situation, String expected) {
        versusDummy(FIVE, "", "");
        ring.begin(distance);
        arrange(situation, distance);
        TechniqueWeights table = ring.weigh(situation.equals("threatened") ? 13 : ReachPredictor.NEVER);
        String[] cells = expected.split(" ");
        for (int number = 0; number < cells.length; number++) {
            if (Character.isDigit(cells[number].charAt(0))) {
                assertThat(table.weight(number))
                        .as("technique %d", number)
                        .isCloseTo(Double.parseDouble(cells[number]), within(0.005));
            } else {
                assertThat(table.zeroReason(number)).isEqualTo(ZeroWeightReason.valueOf(cells[number]));
            }
        }
    }

    private void arrange(String situation, double distance) {
        Body target = ring.fight.body(1);
        switch (situation) {
            case "open", "threatened" -> target.hold(HeldWeaponType.TWO_HANDED_WEAPON);
            case "crouching" -> {
                target.setMind(target.locomotion()::crouch);
                ring.play(10);
            }
            case "left 50", "left 75" -> {
                double degrees = Double.parseDouble(situation.substring(5));
                target.placeAt(distance * SimMath.sinDegrees(degrees), distance * SimMath.cosDegrees(degrees));
                target.face(-target.x(), -target.z());
            }
            case "turned" -> target.face(0, 1);
            case "repeated" -> {
                TechniqueHistory history = ring.aiOf(ring.fight.body(0)).history;
                CompiledTechnique[] techniques = plans(FIVE);
                history.chosen(techniques[1]);
                history.finished();
                history.chosen(techniques[1]);
                history.chosen(techniques[0]);
                history.finished();
                history.performed(techniques[2], 0);
            }
            case "danger" -> ring.danger = 20;
            default -> assertThat(situation).isEqualTo("plain");
        }
    }

    private CompiledTechnique[] plans(String attacks) {
        return ring.style(
                        MeleeXml.profile("", attacks, "", ""),
                        ring.meleeSimulation.movesOf(ring.fight.body(0)).moveSet())
                .techniques;
    }

    @Test
    void picksAreInProportionToWeight() {
        versusDummy(FIVE, "", "");
        TechniqueWeights table = ring.begin(12).weigh(ReachPredictor.NEVER);
        int[] picks = new int[5];
        for (int point = 0; point < 1000; point++) {
            picks[table.at(table.total() * (point + 0.5) / 1000).number]++;
        }
        assertThat(picks).containsExactly(385, 461, 154, 0, 0);
    }

    @Test
    void repeatingATechniqueWearsItsWeightDown() {
        TechniqueHistory history = ring.aiOf(versusDummy(FIVE, "", "")).history;
        CompiledTechnique technique = plans(FIVE)[0];
        double[] factors = new double[40];
        for (int use = 0; use < factors.length; use++) {
            factors[use] = history.repeatFactor(technique);
            history.chosen(technique);
            history.finished();
        }
        assertThat(Arrays.copyOf(factors, 5))
                .containsExactly(new double[] {1, 0.76, 0.616, 0.5296, 0.4778}, within(1e-4));
        assertThat(factors[39]).isCloseTo(0.4, within(1e-4));
    }

    @Test
    void evadesFavourGettingAwayAndDucking() {
        Body body = versusDummy(
                "",
                technique(30, "RollBackward")
                        + technique(20, "RollLeft")
                        + technique(20, "RollRight")
                        + technique(30, "RollForward"),
                "");
        ring.begin(12);
        MeleeMovePlayer enemy = ring.meleeSimulation.movesOf(ring.fight.body(1));
        enemy.attack(AttackType.P);
        ring.play(1);
        MeleeAi ai = ring.aiOf(body);
        ai.evades.weighAll(enemy.body(), Objects.requireNonNull(enemy.playing()));
        assertThat(IntStream.range(0, 4).mapToDouble(ai.table::weight).toArray())
                .containsExactly(new double[] {9, 20, 3, 0}, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "25, 0.5", "45, 1", "-45, 0"})
    void circlingInAttacksDependsOnTheBearingFromTheTarget(double bearing, double factor) {
        versusDummy(technique(1, "CircleLeft 1 20 70") + technique(100, "KD"), "", "");
        ring.begin(12).fight.body(1).face(-SimMath.sinDegrees(bearing), -SimMath.cosDegrees(bearing));
        assertThat(ring.weigh(ReachPredictor.NEVER).weight(0)).isCloseTo(factor, within(1e-6));
    }

    @Test
    void advancingInManeuversIsNotCapped() {
        MeleeAi ai = ring.aiOf(versusDummy("", "", technique(10, "Advance 1 20 2")));
        ai.situation.observe(ring.begin(40).meleeSimulation.movesOf(ring.fight.body(1)));
        ai.maneuvers.weighAll();
        assertThat(ai.table.weight(0)).isEqualTo(40);
    }

    @ParameterizedTest
    @CsvSource({"EASY, 21 29 36, 21 19 14", "NORMAL, 26 36 45, 35 31 22", "HARD, 39 54 68, 46 40 29"})
    void chancesRoundUp(Difficulty difficulty, String dodges, String blocks) {
        DefenceChances chances = new DefenceChances(100, 20, 25, 15, 35, 22);
        assertThat(Stream.of(4, 10, 20).map(damage -> winningRolls(chances.dodgePercent(damage, difficulty))))
                .containsExactly(dodges.split(" "));
        assertThat(Stream.of(1, 2, 4).map(attackers -> winningRolls(chances.blockPercent(attackers, difficulty))))
                .containsExactly(blocks.split(" "));
    }

    private static String winningRolls(float percent) {
        return Long.toString(
                IntStream.range(0, 100).filter(roll -> roll < percent).count());
    }

    @Test
    void jumpTimesComeFromTheAirConstants() {
        assertThat(Ring.JUMP.shortest()).isCloseTo(36.67, within(0.005));
        assertThat(Ring.JUMP.longest()).isCloseTo(56.67, within(0.005));
        assertThat(Ring.JUMP.standingSpeed()).isEqualTo(0.55);
    }

    @Test
    void knockbackIsSpentOverASecond() {
        Body body = versusDummy("", "", "");
        ring.begin(50);
        body.push(8, 0);
        ring.play(10);
        assertThat(body.x()).isCloseTo(4.128, within(0.001));
        ring.play(51);
        assertThat(body.velocityX()).isPositive();
        ring.play(1);
        assertThat(body.velocityX()).isZero();
        assertThat(body.x()).isCloseTo(7.904, within(0.001));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            12  | C_P1                          | WRONG_STANCE
            12  | PB                            | WRONG_DIRECTION
            12  | P_Behind                      | NOT_BEHIND
            12  | P_FrontDisarm                 | NO_WEAPON_TO_TAKE
            12  | JumpUp, J_P                   | TARGET_NOT_HIGHER
            12  | JumpForward, JF_K             | NO_ROOM_TO_JUMP
            12  | RunForward 20 60 4, R_K       | TOO_CLOSE
            200 | CloseForward 0 500 4, P       | RUN_IN_TOO_LONG
            40  | Retreat 1 20 5                | BEYOND_MAX_RANGE
            40  | StartToCrouch, BarabasWave 30 | WAVE_OUT_OF_RANGE
            """)
    void namesTheReasonForNoWeight(double distance, String moves, ZeroWeightReason reason) {
        versusDummy(technique(10, moves), "", "");
        assertThat(ring.begin(distance).weigh(ReachPredictor.NEVER).zeroReason(0))
                .isEqualTo(reason);
    }

    @Test
    void aRunInNeedsRoomBeforeADangerZoneAndATargetThatItCanCatch() {
        versusDummy(technique(10, "CloseForward 0 90 4, P"), "", "");
        ring.begin(30).danger = 10;
        assertThat(ring.weigh(ReachPredictor.NEVER).zeroReason(0)).isEqualTo(ZeroWeightReason.DANGER_AHEAD);
        ring.fight.body(1).locomotion().move(0, 1, 2);
        assertThat(ring.play(1).weigh(ReachPredictor.NEVER).zeroReason(0)).isEqualTo(ZeroWeightReason.CANNOT_CATCH);
    }

    @Test
    void aMultiplierOfZeroIsNamed() {
        String zeroes = "<Blocked>0</Blocked><ThrowDanger>0</ThrowDanger>";
        ring.add(0, LIBRARY, MeleeXml.profile(zeroes, technique(10, "P") + technique(10, "P_Front"), "", ""), false);
        ring.dummy();
        ring.begin(8).danger = 15;
        assertThat(ring.weigh(ReachPredictor.NEVER).zeroReason(0)).isEqualTo(ZeroWeightReason.BLOCK_MULTIPLIER);
        assertThat(ring.weigh(ReachPredictor.NEVER).zeroReason(1)).isEqualTo(ZeroWeightReason.THROW_DANGER);
    }

    @Test
    void aMoveThatDropsTheShieldWaitsForItToRecharge() {
        AnimationLibrary library = Ring.library(
                "p",
                standing(
                        "Punch",
                        "<Flags>DisableShield</Flags>" + frames(22, 0, 0, 18)
                                + attack(blow(6, "", 12, 8, 0, 0, 12), 0, 14)));
        Body body = ring.add(0, library, MeleeXml.profile("", technique(10, "P"), "", ""), false);
        ring.dummy();
        assertThat(ring.begin(8).weigh(ReachPredictor.NEVER).zeroReason(0)).isNull();
        body.healthAndShields().setSuperShield(false, true);
        assertThat(ring.weigh(ReachPredictor.NEVER).zeroReason(0)).isEqualTo(ZeroWeightReason.SHIELD_RECHARGING);
    }

    @Test
    void aCompleteSetWithoutRunsOrCrouchesRulesOutThosePositions() {
        String punch = standing("Punch", frames(22, 0, 0, 18) + attack(blow(6, "", 12, 8, 0, 0, 12), 0, 14))
                .replace("<FromState>Standing", "<FromState>Anything");
        ReferenceScope scope = Workspaces.of("TRACset.xml", MeleeXml.set("", "p"), "TRAMp.xml", punch)
                .scope();
        AnimationLibrary library = AnimationLibrary.of(
                scope.named(AnimationSet.class, "set").found().orElseThrow(), scope);
        ring.add(
                0,
                library,
                MeleeXml.profile(
                        "", technique(10, "CloseForward 0 9 1, P") + technique(10, "StartToCrouch, CS_P"), "", ""),
                false);
        ring.dummy();
        TechniqueWeights table = ring.begin(8).weigh(ReachPredictor.NEVER);
        assertThat(table.zeroReason(0)).isEqualTo(ZeroWeightReason.NO_RUN_ANIMATION);
        assertThat(table.zeroReason(1)).isEqualTo(ZeroWeightReason.NO_TRANSITION);
    }

    @Test
    void aRingThatPromisesMoreThanTheExtentsFailsTheExactPrediction() {
        Body body = versusDummy(technique(10, "KD"), "", "");
        body.setMind(Ring.fighting(body));
        assertThat(ring.begin(16.5).weigh(ReachPredictor.NEVER).zeroReason(0)).isNull();
        ring.play(1);
        assertThat(ring.aiOf(body).table.zeroReason(0)).isEqualTo(ZeroWeightReason.PREDICTED_MISS);
    }

    @ParameterizedTest
    @CsvSource({"20, 0.2, true", "24, 0.2, false", "16, -0.2, true", "20, -0.2, false"})
    void onlyATargetThatComesCloserStretchesTheRoughReach(double distance, double closing, boolean inReach) {
        versusDummy(technique(10, "KD"), "", "");
        ring.begin(distance).fight.body(1).locomotion().move(0, -Math.signum(closing), Math.abs(closing));
        assertThat(ring.play(1).weigh(ReachPredictor.NEVER).zeroReason(0))
                .isEqualTo(inReach ? null : ZeroWeightReason.OUT_OF_REACH);
    }

    @Test
    void aDisarmHasWeightAgainstAOneHandedWeapon() {
        versusDummy(technique(10, "P_FrontDisarm"), "", "");
        ring.begin(8).fight.body(1).hold(HeldWeaponType.ONE_HANDED_WEAPON);
        assertThat(ring.weigh(ReachPredictor.NEVER).weight(0)).isEqualTo(10);
    }

    @ParameterizedTest
    @CsvSource({"20, 1", "22, 0.6", "24, 0.2"})
    void aRetreatFadesOutOverItsThreshold(double distance, double factor) {
        versusDummy(technique(1, "Retreat 1 20 5") + technique(100, "CloseForward 0 90 4, P"), "", "");
        assertThat(ring.begin(distance).weigh(ReachPredictor.NEVER).weight(0)).isCloseTo(factor, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"1000, 10", "5, 10", "2.5, 5"})
    void aThrowGainsByADangerZoneButFadesAtItsEdge(double danger, double weight) {
        versusDummy(technique(10, "P_Front"), "", "");
        ring.begin(8).danger = danger;
        assertThat(ring.weigh(ReachPredictor.NEVER).weight(0)).isCloseTo(weight, within(1e-6));
    }

    @Test
    void anAttackAfterAManeuverMustStillReach() {
        versusDummy(technique(10, "Advance 1 10 5, KD"), "", "");
        assertThat(ring.begin(40).weigh(ReachPredictor.NEVER).zeroReason(0)).isEqualTo(ZeroWeightReason.OUT_OF_REACH);
    }
}

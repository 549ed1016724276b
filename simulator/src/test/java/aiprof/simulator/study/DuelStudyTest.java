package aiprof.simulator.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import aiprof.model.mechanics.moves.ZeroWeightReason;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.names.FieldAssignment;
import aiprof.simulator.run.DuelRunSettings;
import aiprof.simulator.run.replay.Replay;
import aiprof.simulator.run.replay.ReplayRecorder;
import aiprof.simulator.run.result.Advice;
import aiprof.simulator.run.result.AimStatistics;
import aiprof.simulator.run.result.DrawReasonCount;
import aiprof.simulator.run.result.DuelBatchResult;
import aiprof.simulator.run.result.FighterStatistics;
import aiprof.simulator.run.result.TechniqueStatistics;
import aiprof.simulator.run.result.TournamentResult;
import aiprof.simulator.run.result.WinRateVerdict;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterResolver;
import aiprof.simulator.world.Difficulty;
import aiprof.simulator.world.TechniqueAbortReason;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.senses.StartingAwareness;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DuelStudyTest {
    private static final FighterResolver ROSTER = new FighterResolver(Workspaces.game());
    private static final int DUELS = 60;

    @ParameterizedTest
    @ValueSource(strings = {"guard_unarmed", "guard_charger"})
    void aFighterAgainstItselfIsTooCloseToCall(String name) {
        DuelBatchResult result = duel(name, name);

        assertThat(first(result).winRate().value()).isEqualTo(0.5);
        assertThat(result.verdict()).isEqualTo(WinRateVerdict.TOO_CLOSE_TO_CALL);
    }

    @ParameterizedTest
    @CsvSource({"guard_unarmed, brawler", "guard_charger, sniper_plasma", "brawler, sniper_pistol"})
    void swappingTheSidesMirrorsTheResult(String one, String other) {
        DuelBatchResult there = duel(one, other);
        DuelBatchResult back = duel(other, one);

        assertThat(back.frames()).isEqualTo(there.frames());
        assertThat(back.fighters().get(1).wins()).isEqualTo(first(there).wins());
        assertThat(back.fighters().get(1).techniques()).isEqualTo(first(there).techniques());
        assertThat(back.fighters().get(1).aim()).isEqualTo(first(there).aim());
    }

    @Test
    void doublingAWeightRaisesItsShare() {
        TechniqueStatistics before =
                first(duel("guard_unarmed", "brawler")).techniques().get(2);
        TechniqueStatistics after = first(duel("guard_unarmed", "brawler", "Technique[Kick]/Weight=70"))
                .techniques()
                .get(2);

        assertThat(after.baseWeight()).isEqualTo(2 * before.baseWeight());
        assertThat(after.share()).isGreaterThan(1.25 * before.share());
    }

    @Test
    void doublingHealthRaisesTheWinRate() {
        assertThat(duel("guard_unarmed", "guard_unarmed", "Health=160").verdict())
                .isEqualTo(WinRateVerdict.A_WINS);
    }

    @Test
    void halvingPredictionSpeedSpoilsTheAimAndIsTracedToItsLine() {
        AimStatistics before =
                first(duel("sniper_plasma", "guard_charger")).crossingAim().orElseThrow();
        DuelBatchResult halved = duel("sniper_plasma", "guard_charger", "PredictionSpeed=150");
        AimStatistics after = first(halved).crossingAim().orElseThrow();

        assertThat(after.predictionError().mean())
                .isGreaterThan(before.predictionError().mean() + 10);
        assertThat(after.hitRate()).isLessThan(before.hitRate() / 2);
        assertThat(halved.insights())
                .filteredOn(advice -> advice.kind().equals("shots-lead"))
                .singleElement()
                .satisfies(advice -> assertThat(advice.origin().text()).isEqualTo("300"));
    }

    @Test
    void theCountsAddUp() {
        DuelBatchResult result = duel("guard_unarmed", "brawler");
        List<TechniqueStatistics> techniques = first(result).techniques();

        assertThat(first(result).wins() + result.fighters().get(1).wins() + result.draws())
                .isEqualTo(DUELS);
        assertThat(techniques.stream()
                        .filter(technique -> technique.branch() == TechniqueBranch.ATTACK)
                        .mapToDouble(TechniqueStatistics::share)
                        .sum())
                .isCloseTo(1, within(1e-9));
        assertThat(techniques)
                .allMatch(technique ->
                        technique.landed() <= technique.performed() && technique.performed() <= technique.chosen());
        assertThat(techniques.stream().mapToLong(TechniqueStatistics::damage).sum())
                .isEqualTo(first(result).damageDealt().values().stream()
                        .mapToLong(Long::longValue)
                        .sum());
    }

    @ParameterizedTest
    @CsvSource({"guard_unarmed, brawler", "guard_charger, sniper_plasma", "'guard_pistol,count=2', boss_launcher"})
    void aReplayEndsAsItsDuelDid(String one, String other) {
        assertThat(duel(one, other).notable()).isNotEmpty().allSatisfy(notable -> {
            Replay replay =
                    ReplayRecorder.replay(ROSTER.side(one), ROSTER.side(other), FightSettings.usual(1), notable.duel());

            assertThat(replay.outcome()).isEqualTo(notable.outcome());
            assertThat(replay.frames()).isEqualTo(notable.frames());
            assertThat(replay.snapshots().get(replay.snapshots().size() - 1).frame())
                    .isEqualTo(notable.frames());
        });
    }

    @Test
    void eachShooterOpensFireOnItsOwnTick() {
        assertThat(duel("Dock_Hold", "Dock_Charge").draws()).isLessThan(DUELS / 3);
    }

    @Test
    void abortsThatSoundTechniquesHaveTooGetNoAdvice() {
        DuelBatchResult result = DuelStudy.run(
                ROSTER.side("guard_unarmed,count=3"),
                ROSTER.side("boss_unarmed"),
                FightSettings.usual(1),
                DuelRunSettings.exactly(DUELS, 1));

        assertThat(result.fighters().stream().flatMap(fighter -> fighter.techniques().stream()))
                .anyMatch(technique -> technique.chosen() > 100
                        && 2 * technique.aborted() > technique.chosen()
                        && technique.abortedBy().keySet().iterator().next().isRoutine());
        assertThat(result.insights())
                .extracting(Advice::message)
                .noneMatch(message -> Stream.of(TechniqueAbortReason.values())
                        .anyMatch(reason -> reason.isRoutine() && message.contains(reason.meaning())));
    }

    @Test
    void everyUnusedTechniqueIsNamedWithItsReason() {
        DuelBatchResult result = duel("guard_unarmed", "brawler");

        assertThat(result.unusedTechniques())
                .filteredOn(unused -> unused.fighter() == 0)
                .singleElement()
                .satisfies(unused -> {
                    assertThat(unused.names())
                            .containsExactly("Advance", "Circle left", "Circle right", "Wait", "Get up");
                    assertThat(unused.reason()).contains("only while an AI waits");
                });
    }

    @Test
    void aTechniqueThatIsStartedFromTooFarRarelyLands() {
        var misjudging = new FightSettings(
                1,
                OptionalDouble.empty(),
                Difficulty.NORMAL,
                Assumptions.overriding(Map.of("planning-radius", 12.0, "body-radius", 0.5, "time-limit", 2000.0)),
                StartingAwareness.AWARE);
        List<Fighter> guard = ROSTER.side("guard_unarmed");
        List<Fighter> brawler = ROSTER.side("brawler");

        assertThat(DuelStudy.run(guard, brawler, misjudging, DuelRunSettings.exactly(2 * DUELS, 1))
                        .insights())
                .anyMatch(advice -> advice.kind().equals("rarely-lands"));
        assertThat(DuelStudy.run(guard, brawler, FightSettings.usual(1), DuelRunSettings.exactly(DUELS, 1))
                        .insights())
                .extracting(Advice::kind)
                .contains("no-direct-link")
                .doesNotContain("rarely-lands");
    }

    @Test
    void aTechniqueWhoseAttackIsMistypedIsNeverChosen() {
        String melee =
                "<MELE><Name>Typo</Name><Attacks><Technique><Moves><Position Type=\"Crouch\" /><Attack Type=\"C_K\" /></Moves></Technique><Technique><Moves><Attack Type=\"P\" /></Moves></Technique></Attacks></MELE>";
        List<Fighter> typo = new FighterResolver(Workspaces.of("typo.xml", melee)).side("Typo");

        TechniqueStatistics mistyped = first(
                        DuelStudy.run(typo, typo, FightSettings.usual(1), DuelRunSettings.exactly(2, 1)))
                .techniques()
                .get(0);

        assertThat(mistyped.chosen()).isZero();
        assertThat(mistyped.mainZeroReason()).contains(ZeroWeightReason.UNREADABLE_MOVE);
        assertThat(mistyped.mainZeroShare()).isEqualTo(1);
    }

    @Test
    void anAssumedShotSpeedIsNoReasonToChangePredictionSpeed() {
        List<Fighter> lone = new FighterResolver(
                        Workspaces.of("ONWCslow.xml", "<ONWC><PredictionSpeed>300</PredictionSpeed></ONWC>"))
                .side("slow");

        assertThat(DuelStudy.run(lone, lone, FightSettings.usual(1), DuelRunSettings.exactly(2, 1))
                        .insights())
                .singleElement()
                .extracting(Advice::message)
                .asString()
                .contains("--assume shot-speed=")
                .doesNotContain("Raise");
    }

    @Test
    void theNotesSayWhatAFighterGoesWithout() {
        FighterResolver fighterResolver = new FighterResolver(Workspaces.overGame(
                "typed.xml", "<CHAR><Flags>Unkillable RandomCostume</Flags><Name>tough</Name></CHAR>"));

        assertThat(fighterResolver.fighter("tough").reportNotes())
                .contains(
                        "It is Unkillable: hits leave it 1 hit point, so only a drop can kill it.",
                        "The simulator leaves out its RandomCostume flag.");
        assertThat(ROSTER.fighter("dock_guard").notes()).anyMatch(note -> note.contains("it is unarmed"));
        assertThat(ROSTER.fighter("player").notes()).anyMatch(note -> note.contains("the game's AI drives it"));
    }

    @Test
    void everyGapThatCanChangeAFightIsNamed() {
        FighterResolver fighterResolver = new FighterResolver(
                Workspaces.of("ONCCshort.xml", "<ONCC><Health>70</Health><PredictAmount>1</PredictAmount></ONCC>"));

        assertThat(fighterResolver.fighter("short").notes())
                .filteredOn(note -> note.startsWith("Defaults fill"))
                .singleElement()
                .asString()
                .contains("CantTouchThis", "in AIConstants/Targeting, StartleMissAngle", "PredictTrendFrames")
                .doesNotContain("ShadowConstants", "PredictAmount", "more");
    }

    @Test
    void twoRunInsAtArmsLengthDoNotCircleForEver() {
        Replay replay = ReplayRecorder.replay(
                ROSTER.side("guard_unarmed"), ROSTER.side("brawler"), FightSettings.usual(1), 3364);

        assertThat(replay.outcome().isDraw()).isFalse();
    }

    @Test
    void aFightThatCannotEndSaysWhy() {
        List<Fighter> harmless = ROSTER.side(
                "guard_pistol,melee=none",
                Stream.of("Ammo/Use=0", "AmmoPercentage=10")
                        .map(FieldAssignment::parse)
                        .toList());
        DuelBatchResult result =
                DuelStudy.run(harmless, harmless, FightSettings.usual(1), DuelRunSettings.exactly(4, 1));

        assertThat(result.verdict()).isEqualTo(WinRateVerdict.NOBODY_WINS);
        assertThat(result.drawReasons())
                .containsExactly(new DrawReasonCount("time ran out with both out of ammunition", 4));
    }

    @Test
    void aTournamentRanksTheStrongFirstAndRepeatsEachDuel() {
        List<Tournament.Entry> entries = Stream.of("guard_unarmed", "boss_unarmed", "brawler")
                .map(name -> new Tournament.Entry(name, ROSTER.side(name)))
                .toList();
        TournamentResult result = Tournament.run(entries, FightSettings.usual(1), DuelRunSettings.exactly(DUELS, 2));

        assertThat(result.fighters())
                .extracting(TournamentResult.Placing::name)
                .containsExactly("boss_unarmed", "brawler", "guard_unarmed");
        assertThat(result.fighters().get(2).against().get(1).orElseThrow().winRate())
                .isEqualTo(first(duel("guard_unarmed", "brawler")).winRate());
    }

    private static DuelBatchResult duel(String one, String other, String... edits) {
        return DuelStudy.run(
                ROSTER.side(one, Stream.of(edits).map(FieldAssignment::parse).toList()),
                ROSTER.side(other),
                FightSettings.usual(1),
                DuelRunSettings.exactly(DUELS, 1));
    }

    private static FighterStatistics first(DuelBatchResult result) {
        return result.fighters().get(0);
    }

    @ParameterizedTest
    @CsvSource({"Ammo/Use=2, true", "Ammo/Use=0, false", "CHAR/OSD/Flags=InfiniteAmmo, false"})
    void clipsThatNoAnimationCanLoadGetAdvice(String change, boolean advised) {
        assertThat(duel("guard_pistol", "brawler", change).insights().stream()
                        .anyMatch(advice -> advice.message().contains("no ReloadPistol animation")))
                .isEqualTo(advised);
    }

    @ParameterizedTest
    @CsvSource({
        "CHAR/OSD/Flags=Unkillable, It is Unkillable, true",
        "Invisibility/Use=1, It starts invisible, false",
        "ONCC/Animations=TRACnone, invented moves stand in, false"
    })
    void whatATriedValueMakesOfTheBodyIsReported(String change, String note, boolean decidesTheVerdict) {
        DuelBatchResult result = duel("guard_unarmed", "brawler", change);

        assertThat(first(result).lineup().notes()).anyMatch(sentence -> sentence.contains(note));
        assertThat(result.insights().stream().anyMatch(advice -> advice.kind().equals("unkillable")))
                .isEqualTo(decidesTheVerdict);
    }
}

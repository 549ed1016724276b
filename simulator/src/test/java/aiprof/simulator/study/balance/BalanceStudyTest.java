package aiprof.simulator.study.balance;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.workspace.names.FieldAssignment;
import aiprof.simulator.run.DuelRunSettings;
import aiprof.simulator.run.ProgressMonitor;
import aiprof.simulator.run.stats.Estimate;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The gate passes only what it measured and found within the limits. */
class BalanceStudyTest {
    private static final BalanceChanges NOTHING = new BalanceChanges(List.of(), List.of(), List.of());
    private static final BalanceLimits NO_GATE = limits(null, null, null);
    private static final BalanceLimits NO_SHIFT = limits(0.0, null, null);
    private static final int DUELS = 12;

    private final EditedGame mod = new EditedGame();

    @ParameterizedTest
    @CsvSource({
        "0,,,0,false",
        "0.25,,,0.25,false",
        "0.25,,,0.26,true",
        "0.25,,,-0.26,true",
        ",0.25,,-0.26,true",
        ",0.25,,1,false",
        ",,0.25,0.26,true",
        ",,0.25,-1,false",
        "0.5,,0.25,0.26,true",
        "0.25,,0.5,0.26,true"
    })
    void eachLimitGatesItsOwnDirection(Double shift, Double easier, Double harder, double harderBy, boolean exceeded) {
        BalanceLimits limits = limits(shift, easier, harder);

        assertThat(limits.isGate()).isTrue();
        assertThat(limits.areExceededBy(harderBy)).isEqualTo(exceeded);
    }

    @ParameterizedTest
    @CsvSource({"0.2,0.1,0.24,false", "0.2,0.1,0.3,true", "0.3,0.2,0.4,true", "0.3,0.26,0.4,false", "0,-0.3,0.3,false"})
    void aVerdictIsNarrowIfItsIntervalIncludesTheLimit(double shift, double low, double high, boolean narrow) {
        BalanceComparison.Match match = new BalanceComparison.Match(
                "a",
                FighterRole.ENEMY,
                List.of(),
                "b",
                BalanceScenario.DUEL,
                2,
                0,
                shift,
                new Estimate(shift, low, high));

        assertThat(match.isCloseTo(limits(0.25, null, null))).isEqualTo(narrow);
    }

    @Test
    void whatWasNotMeasuredFailsUnlessItIsAllowed() {
        BalanceChanges gap = NOTHING.withUnmeasured(List.of("A script changed."));
        BalanceLimits allowing = new BalanceLimits(Optional.of(0.0), Optional.empty(), Optional.empty(), true);

        assertThat(study().measure(NOTHING, NO_SHIFT, true).passed()).isTrue();
        assertThat(study().measure(gap, NO_SHIFT, true).passed()).isFalse();
        assertThat(study().measure(gap, allowing, true).passed()).isTrue();
        assertThat(study().measure(gap, allowing, false).passed()).isFalse();
        assertThat(study().measure(gap, NO_GATE, true).passed()).isTrue();
    }

    @Test
    void anInterruptedRunPassesNoGate() {
        ProgressMonitor stopping = new ProgressMonitor() {
            @Override
            public boolean wantsStop() {
                return true;
            }
        };
        BalanceStudy study = new BalanceStudy(
                EditedGame.ROSTER, List.of(), FightSettings.usual(1), new DuelRunSettings(DUELS, 0, 1, stopping));

        BalanceComparison result =
                study.measure(mod.character("brawler", "AdditionalHealth=1").changes(), limits(1.0, null, null), true);

        assertThat(result.passed()).isFalse();
        assertThat(result.matches()).isEmpty();
    }

    @Test
    void aDecisiveChangeCountsAsAHundredPoints() {
        BalanceChanges harder =
                new BalanceChanges(List.of(), List.of(new DecisiveBalanceChange("a", true, "")), List.of());

        assertThat(study().measure(harder, limits(null, null, 0.99), true).passed())
                .isFalse();
        assertThat(study().measure(harder, limits(null, 0.0, 1.0), true).passed())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({"player,-75,true", "guard_unarmed,2000,true", "sniper_pistol,2000,false"})
    void aGainMakesTheGameHarderOnlyForAnEnemy(String character, int health, boolean harder) {
        BalanceChanges changes =
                mod.character(character, "AdditionalHealth=" + health).changes();

        BalanceComparison result =
                study().measure(changes, harder ? limits(null, null, 0.2) : limits(null, 0.2, null), true);

        assertThat(result.passed()).isFalse();
        assertThat(result.matches()).noneMatch(match -> harder ? match.harderBy() < 0 : match.harderBy() > 0);
    }

    @Test
    void aDeadFieldPassesALimitOfZero() {
        BalanceComparison result = study("brawler")
                .measure(mod.set("ONCCdock_brawler.xml", "AIRateOfFire=7").changes(), NO_SHIFT, true);

        assertThat(result.passed()).isTrue();
        assertThat(result.matches()).map(BalanceComparison.Match::against).containsExactly("brawler");
    }

    @ParameterizedTest
    @CsvSource({"guard_unarmed,boss_unarmed", "boss_unarmed,guard_unarmed"})
    void aFighterWhoseMatchesAreOneSidedMeetsItsOldSelf(String fighter, String opponent) {
        BalanceChanges changes = mod.character(fighter, "AdditionalHealth=600").changes();

        assertThat(study(opponent).measure(changes, NO_GATE, true).matches())
                .anyMatch(match -> match.against().equals("its old self") && match.harderBy() > 0.2);
    }

    @ParameterizedTest
    @CsvSource({
        "DUEL,novice regular veteran,false",
        "OUTNUMBERED,regular,false",
        "AGAINST_A_GUN,regular,true",
        "UNAWARE_FROM_BEHIND,regular,true"
    })
    void anEnemyMeetsTheStandInsForThePlayer(BalanceScenario scenario, String skills, boolean armed) {
        ChangedFighter brawler = mod.character("brawler", "AdditionalHealth=1")
                .changes()
                .fighters()
                .get(0);

        assertThat(Stream.concat(
                        study().opponents(brawler, scenario).stream(),
                        study("player:novice").opponents(brawler, scenario).stream()))
                .allMatch(opponent -> opponent.side().get(0).weapon().isPresent() == armed)
                .map(opponent -> opponent.name().replace("player:", ""))
                .containsExactly((skills + " novice").split(" "));
    }

    @ParameterizedTest
    @CsvSource({
        "DUEL,1,1,false",
        "OUTNUMBERED,1,2,false",
        "IN_A_GROUP,4,1,false",
        "ROOFTOP,1,1,true",
        "WAREHOUSE,1,1,true"
    })
    void aScenarioSetsTheSidesAndThePlace(BalanceScenario scenario, int own, int others, boolean inArena) {
        Fighter brawler = EditedGame.ROSTER.fighter("brawler");

        assertThat(scenario.putsFighterSecond()).isFalse();
        assertThat(scenario.sideOf(brawler)).hasSize(own);
        assertThat(scenario.opposition(List.of(brawler))).hasSize(others);
        assertThat(scenario.arena().isPresent()).isEqualTo(inArena);
    }

    @ParameterizedTest
    @CsvSource({"50,20,100", "300,20,300", "300,400,400", "300,900,600"})
    void aFarStartIsAtTheEdgeOfTheBetterSight(int before, int after, double distance) {
        ChangedFighter fighter = new ChangedFighter(
                fighter("brawler", "CentralDistance=" + before),
                fighter("brawler", "CentralDistance=" + after),
                FighterRole.ENEMY,
                List.of(),
                Set.of(),
                List.of());

        assertThat(BalanceScenario.UNAWARE_FROM_AFAR
                        .settings(FightSettings.usual(1), fighter)
                        .distance())
                .hasValue(distance);
    }

    /** Without even odds, a match that one side always wins would hide any shift. */
    @ParameterizedTest
    @CsvSource({"OUTNUMBERED,guard_unarmed", "UNAWARE_FROM_THE_SIDE,boss_unarmed"})
    void otherScenariosAreFoughtAtEvenOddsAndFromTheFightersSide(BalanceScenario scenario, String opponent) {
        ChangedFighter stronger = new ChangedFighter(
                EditedGame.ROSTER.fighter("guard_unarmed"),
                fighter("guard_unarmed", "AdditionalHealth=400"),
                FighterRole.ENEMY,
                List.of(),
                Set.of(scenario),
                List.of());

        assertThat(study(opponent)
                        .measure(new BalanceChanges(List.of(stronger), List.of(), List.of()), NO_GATE, true)
                        .matches())
                .hasSize(2)
                .allSatisfy(match -> {
                    assertThat(match.before()).isBetween(0.2, 0.8);
                    assertThat(match.harderBy()).isPositive();
                });
    }

    private static Fighter fighter(String name, String value) {
        return EditedGame.ROSTER.fighter(name).with(FieldAssignment.parse(value));
    }

    private static BalanceStudy study(String... opponents) {
        return new BalanceStudy(
                EditedGame.ROSTER,
                Stream.of(opponents)
                        .map(name -> new BalanceStudy.Opponent(name, EditedGame.ROSTER.side(name)))
                        .toList(),
                FightSettings.usual(1),
                DuelRunSettings.exactly(DUELS, 1));
    }

    private static BalanceLimits limits(Double shift, Double easier, Double harder) {
        return new BalanceLimits(
                Optional.ofNullable(shift), Optional.ofNullable(easier), Optional.ofNullable(harder), false);
    }
}

package aiprof.simulator.study.playtest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import aiprof.model.testing.TestData;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.Expectation;
import aiprof.model.workspace.Expectation.Band;
import aiprof.simulator.run.DuelRunSettings;
import aiprof.simulator.run.HealthCost;
import aiprof.simulator.run.stats.Estimate;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.FighterResolver;
import aiprof.simulator.study.playtest.PlaytestResult.Check;
import aiprof.simulator.study.playtest.PlaytestResult.NotFought;
import aiprof.simulator.study.playtest.PlaytestResult.Status;
import aiprof.simulator.world.Difficulty;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The gate's verdicts on figures that are given to it, so that they can lie just at the edge of a band. */
class ExpectationGateTest {
    private static final FighterResolver GAME = new FighterResolver(Workspaces.game());
    private static final String BRAWLER = "brawler";
    private static final String GUARD = "guard_unarmed";
    private static final String BOSS = "boss_unarmed";
    private static final Optional<Band> ANY = Optional.empty();
    private static final Band FROM_40_TO_60 = new Band(40, 60);

    private final List<PlaytestPlan> runs = new ArrayList<>();
    private FighterResolver resolver = GAME;
    private EnemyRoster roster = EnemyRoster.named(List.of());
    private PlaytestPlan plan = planOf(2);
    private BiFunction<String, PlaytestPlan, Estimate> figure = (enemy, run) -> between(45, 55);

    @ParameterizedTest
    @CsvSource({
        "45,55,HOLDS,1",
        "40,60,HOLDS,1",
        "39,50,HOLDS,2",
        "50,61,HOLDS,2",
        "30,70,HOLDS,2",
        "30,40,HOLDS,2",
        "60,70,HOLDS,2",
        "30,39.9,BROKEN,1",
        "60.1,70,BROKEN,1"
    })
    void onlyAWholeIntervalBreaksABandAndOneAcrossItsEdgeIsMeasuredAgain(
            double low, double high, Status status, int looks) {
        figure = (enemy, run) -> between(low, high);

        assertThat(check(losing(BRAWLER))).map(Check::status).containsExactly(status);
        assertThat(runs).hasSize(looks);
    }

    @ParameterizedTest
    @CsvSource({"2,200", "200,200", "500,500"})
    void theCloserLookDecidesOnTenTimesAsManyOtherDuels(long asked, long first) {
        plan = planOf(asked);
        figure = (enemy, run) -> run.duels() == first ? between(55, 67) : between(61, 63);

        assertThat(check(losing(BRAWLER)))
                .containsExactly(new Check(
                        "here",
                        Status.BROKEN,
                        "A regular player loses 62.0 (61.0 to 63.0) health to brawler; expected 40 to 60."));
        assertThat(runs).map(PlaytestPlan::duels).containsExactly(first, 10 * first);
        assertThat(runs).map(run -> run.setting().seed()).startsWith(1L).doesNotHaveDuplicates();
    }

    @Test
    void eachFigureIsHeldToItsOwnBandOnTheDifficultyThatIsNamed() {
        Expectation both = new Expectation(
                "here",
                List.of(BRAWLER),
                false,
                "veteran",
                "hard",
                Optional.of(new Band(0.6, 0.9)),
                Optional.of(new Band(10, Double.POSITIVE_INFINITY)),
                false);

        assertThat(check(both))
                .extracting(Check::status, Check::message)
                .containsExactly(
                        tuple(
                                Status.BROKEN,
                                "A veteran player on hard beats brawler in 50.0% (45.0 to 55.0) of duels; expected 60 to 90%."),
                        tuple(
                                Status.HOLDS,
                                "A veteran player on hard loses 50.0 (45.0 to 55.0) health to brawler; expected 10 or more."));
        assertThat(runs).map(run -> run.setting().difficulty()).containsOnly(Difficulty.HARD);
    }

    @ParameterizedTest
    @CsvSource({"20,30,40,HOLDS,HOLDS", "30,30,29,HOLDS,HOLDS", "30,20,25,BROKEN,HOLDS", "20,40,30,HOLDS,BROKEN"})
    void inAnOrderEachEnemyCostsNoLessThanTheOneBefore(int guard, int brawler, int boss, Status first, Status second) {
        Map<String, Integer> costs = Map.of(GUARD, guard, BRAWLER, brawler, BOSS, boss);
        figure = (enemy, run) -> between(costs.get(enemy) - 1, costs.get(enemy) + 1);

        List<Check> checks = check(
                new Expectation("here", List.of(GUARD, BRAWLER, BOSS), true, "regular", "normal", ANY, ANY, false));

        assertThat(checks).map(Check::status).containsExactly(first, second);
        assertThat(checks.get(1).message()).contains("more health to boss_unarmed than to brawler");
    }

    @Test
    void anExploitBreaksTheExpectationOfNone() {
        assertThat(check(new Expectation("here", List.of(GUARD, BRAWLER), false, "regular", "normal", ANY, ANY, true)))
                .extracting(Check::status, Check::message)
                .containsExactly(
                        tuple(Status.HOLDS, "A regular player finds no exploit against guard_unarmed."),
                        tuple(Status.BROKEN, "brawler is exploited by kicker and thrower."));
    }

    @Test
    void withoutNamesItCoversThePlaytestsEnemiesAndThoseThatCouldNotBeFought() {
        List<PlaytestEnemy> enemies = List.of(new PlaytestEnemy(GUARD, GAME.side(GUARD)));
        roster = new EnemyRoster(
                enemies,
                enemies,
                List.of(new NotFought("clerk", "It is no enemy.", false), new NotFought("ghost", "No class.", true)));

        assertThat(check(losing()))
                .extracting(Check::status, check -> check.message().replaceAll(".* to (\\w+);.*", "$1"))
                .containsExactly(tuple(Status.NOT_MEASURED, "ghost: No class."), tuple(Status.HOLDS, GUARD));
        assertThat(check(losing(BRAWLER))).map(Check::status).containsExactly(Status.HOLDS);
    }

    @Test
    void withNobodyToFightNothingHolds() {
        assertThat(check(losing())).map(Check::status).containsExactly(Status.NOT_MEASURED);
    }

    @Test
    void anUnknownEnemyIsNotMeasuredAndTheOthersAre() {
        assertThat(check(losing("nobody", BRAWLER)))
                .map(Check::status)
                .containsExactly(Status.NOT_MEASURED, Status.HOLDS);
    }

    @Test
    void anEnemyWithAStandInIsNotMeasured() {
        resolver = new FighterResolver(
                Workspaces.of("ONCCalone.xml", TestData.read(TestData.level0("ONCCdock_guard.xml"))));

        assertThat(check(losing("alone"))).singleElement().satisfies(check -> {
            assertThat(check.status()).isEqualTo(Status.NOT_MEASURED);
            assertThat(check.message()).contains("The files lack");
        });
        assertThat(runs).isEmpty();
    }

    @Test
    void anInterruptedRunIsNotMeasured() {
        figure = (enemy, run) -> {
            if (enemy.equals(BRAWLER)) {
                throw new CancellationException();
            }
            return between(45, 55);
        };

        assertThat(check(losing(GUARD, BRAWLER, BOSS)))
                .map(Check::status)
                .containsExactly(Status.HOLDS, Status.NOT_MEASURED);
    }

    private static Expectation losing(String... enemies) {
        return new Expectation(
                "here", List.of(enemies), false, "regular", "normal", ANY, Optional.of(FROM_40_TO_60), false);
    }

    private static PlaytestPlan planOf(long duels) {
        return new PlaytestPlan(FightSettings.usual(1), DuelRunSettings.exactly(duels, 1), "", false, false);
    }

    private static Estimate between(double low, double high) {
        return new Estimate((low + high) / 2, low, high);
    }

    private List<Check> check(Expectation expectation) {
        PlaytestStudy study = new PlaytestStudy(resolver, roster, List.of(expectation), plan);
        return new ExpectationGate(study, new GivenMeasurements(), roster, expectation, plan).check();
    }

    /** The health lost is the test's figure, the player wins half the duels, and only the brawler is exploited. */
    private final class GivenMeasurements implements ExpectationGate.EncounterMeasurements {
        @Override
        public HealthCost cost(PlayerEncounter encounter, String skill, PlaytestPlan run) {
            runs.add(run);
            return new HealthCost(
                    between(0.45, 0.55), figure.apply(encounter.enemy().name(), run), between(0, 0), run.duels(), 0);
        }

        @Override
        public List<String> exploiters(PlayerEncounter encounter, String skill, PlaytestPlan run) {
            return encounter.enemy().name().equals(BRAWLER) ? List.of("kicker", "thrower") : List.of();
        }
    }
}

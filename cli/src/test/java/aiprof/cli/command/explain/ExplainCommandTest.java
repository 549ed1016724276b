package aiprof.cli.command.explain;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.Run;
import aiprof.cli.report.TerminalTextWrapper;
import aiprof.validators.rules.RuleCatalog;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplainCommandTest {
    @Test
    void listsEveryRuleWithinThePage() {
        Run run = Run.of("explain");
        assertThat(run.exit()).isZero();
        assertThat(run.out()).contains(RuleCatalog.ids());
        assertThat(run.out().lines()).allMatch(line -> line.length() <= TerminalTextWrapper.PAGE);
    }

    @Test
    void showsARulesPage() {
        assertThat(Run.of("explain", "Peripheral_Beyond_Central").out())
                .contains(
                        "peripheral-beyond-central (error)",
                        "Evidence:  engine",
                        "Bad: ONCCguard.xml",
                        "<PeripheralDistance>150<");
    }

    @Test
    void saysWhatAFieldDoesAndWhichRulesWatchIt() {
        assertThat(Run.of("explain", "minshootingdistance").out())
                .contains(
                        "ONWC/FiringModes/AIFiringMode/MinShootingDistance",
                        "half",
                        "world units",
                        "min-distance-halved",
                        "own-blast")
                .doesNotContain("skill-index");
    }

    @ParameterizedTest
    @CsvSource({
        "PredictPositionDelay, Targeting/PredictPositionDelayFrames",
        "Combat/ShortRange, CMBT/Combat/ShortRange",
        "MELE/MeleeId, MELE/MeleeId",
        "ONWC/Flags, ONWC/Flags",
        "ONCC/MeleeId, ONCC/AIConstants/MeleeId",
        "TRAM/Flags, TRAM/Flags",
        "ShootDodge, AIConstants/Flags",
        "EnableMeleeDodge, AIConstants/Flags",
        "<AimRadius>, AIFiringMode/AimRadius",
        "Technique[Double-punch]/Weight, Technique/Weight",
        "Moves/Position/MinRunInDist, Position/MinRunInDist",
        "cmbt, Behaviors"
    })
    void findsAFieldByAnyOfItsNames(String typed, String shown) {
        Run run = Run.of("explain", typed);
        assertThat(run.err()).isEmpty();
        assertThat(run.out()).contains(shown);
    }

    @Test
    void refusesAnAmbiguousFieldWithItsCandidates() {
        Run run = Run.of("explain", "ShortRange");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("CMBT/Behaviors/ShortRange", "CMBT/Combat/ShortRange");
    }

    @ParameterizedTest
    @CsvSource({
        "to-many-techniques, too-many-techniques",
        "PeripherialDistance, PeripheralDistance",
        "minshooting, MinShootingDistance",
        "Earshot, EarshotRadius"
    })
    void offersTheNearestName(String typed, String meant) {
        Run run = Run.of("explain", typed);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("Did you mean " + meant + "?");
    }
}

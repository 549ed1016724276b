package aiprof.model.mechanics.fighter;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.profile.partner.SparringPartner;
import aiprof.model.testing.Workspaces;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class PartnerActionScoringTest {
    @Test
    void aTermFadesOutsideItsLimits() {
        CompiledConsideration term = scoring("<Consider Input='Distance' Above='20' Below='40' Fade='10' Add='0.5'/>")
                .terms()
                .get(0);
        assertThat(Stream.of(5.0, 15.0, 30.0, 48.0).map(term::at).map(PartnerActionScoring::score))
                .containsExactly(0.0, 0.25, 0.5, 0.1);
        assertThat(term.text()).isEqualTo("Distance above 20 and below 40");
    }

    @Test
    void aboveAndBelowLeaveOutTheLimitItself() {
        List<CompiledConsideration> terms = scoring(
                        "<Consider Input='Ammo' Above='0'/><Consider Input='Ammo' Below='100'/>")
                .terms();
        assertThat(terms.get(0).at(0) + terms.get(1).at(100)).isZero();
    }

    @Property(tries = 60, seed = "3")
    void noValueScoresBeyondTheExtremes(@ForAll @Size(9) List<@IntRange(min = 0, max = 100) Integer> numbers) {
        PartnerActionScoring scoring = scoring(IntStream.range(0, 3)
                .mapToObj(index -> "<Consider Input='Health' %s='%d' Fade='%d' Add='%s'/>"
                        .formatted(
                                index == 0 ? "Above" : "Below",
                                numbers.get(index),
                                numbers.get(3 + index) / 4,
                                numbers.get(6 + index) / 100.0 - 0.8))
                .collect(Collectors.joining()));
        for (int health = 0; health <= 100; health++) {
            double value = health;
            double score = PartnerActionScoring.score(scoring.base()
                    + scoring.terms().stream()
                            .mapToDouble(term -> term.at(value))
                            .sum());
            assertThat(score).isBetween(scoring.lowest(), scoring.highest());
        }
    }

    private static PartnerActionScoring scoring(String considerations) {
        String file = "<Partner><Version>1</Version><Actions><Action><Do>Wait</Do><Considerations>" + considerations
                + "</Considerations></Action></Actions></Partner>";
        return PartnerActionScoring.of(Workspaces.of("test.xml", file)
                        .profiles(SparringPartner.class)
                        .get(0)
                        .actions()
                        .get(0))
                .orElseThrow();
    }
}

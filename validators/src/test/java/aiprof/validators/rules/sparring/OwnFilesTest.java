package aiprof.validators.rules.sparring;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.arena.Arenas;
import aiprof.model.diff.ModDiff;
import aiprof.model.partner.Partners;
import aiprof.model.profile.arena.Arena;
import aiprof.model.profile.partner.Partner;
import aiprof.model.source.Tables;
import aiprof.model.testing.Workspaces;
import aiprof.validators.Validator;
import aiprof.validators.finding.Finding;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OwnFilesTest {
    @Test
    void aNameThatLeadsNowhereIsFound() {
        String arena = Tables.text(Arena.class, "warehouse.xml").replaceFirst("<Gun ", "<Gun Weapon='dk_pistl' ");
        String partner = Tables.text(Partner.class, "novice.xml")
                .replace("<Senses>", "<Class>nobody</Class><Weapons><Weapon Name='default'/></Weapons><Senses>");
        assertThat(Validator.check(Workspaces.overGame("yard.xml", arena, "rookie.xml", partner))
                        .findings())
                .extracting(Finding::rule)
                .containsExactly("missing-reference", "missing-reference");
    }

    @Test
    void aDiffOfTheModLeavesThemOut() {
        assertThat(ModDiff.of(Workspaces.of(), Workspaces.of("yard.xml", Tables.text(Arena.class, "rooftop.xml")))
                        .resources())
                .isEmpty();
    }

    @Test
    void theBuiltInOnesHaveNoFindings() {
        String[] files = Stream.of(Arenas.FILES, Partners.FILES)
                .flatMap(kind -> kind.builtIn().stream()
                        .flatMap(name -> Stream.of(name + ".xml", Tables.text(kind.model(), name + ".xml"))))
                .toArray(String[]::new);
        assertThat(Validator.check(Workspaces.of(files)).findings()).isEmpty();
    }
}

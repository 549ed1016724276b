package aiprof.validators.rules.sparring;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.arena.Arenas;
import aiprof.model.partner.Partners;
import aiprof.model.source.Tables;
import aiprof.model.testing.Workspaces;
import aiprof.validators.Validator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BuiltInFilesTest {
    @Test
    void haveNoFindings() {
        String[] files = Stream.of(Arenas.FILES, Partners.FILES)
                .flatMap(kind -> kind.builtIn().stream()
                        .flatMap(name -> Stream.of(name + ".xml", Tables.text(kind.model(), name + ".xml"))))
                .toArray(String[]::new);
        assertThat(Validator.check(Workspaces.of(files)).findings()).isEmpty();
    }
}

package aiprof.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.workspace.input.InputFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class DuplicateResourceResolverTest {
    @Property(seed = "12", tries = 100)
    void copiesConflictExactlyIfTheirValuesDiffer(
            @ForAll @Size(min = 1, max = 4) List<@IntRange(min = 1, max = 2) Integer> healths) {
        List<InputFile> files = IntStream.range(0, healths.size())
                .mapToObj(i -> InputFile.inMemory(
                                "copy" + i + (i % 2 == 0 ? "" : "/level0_Final") + "/ONCCguard.xml",
                                "<ONCC>" + " ".repeat(i) + "<!-- " + i + " --><Health>" + healths.get(i)
                                        + "</Health></ONCC>")
                        .foundIn(Path.of("mod")))
                .toList();
        Workspace workspace = Workspace.of(files, List.of());

        boolean differ = Set.copyOf(healths).size() > 1;
        assertThat(workspace.hasConflicts()).isEqualTo(differ);
        assertThat(workspace.modEntries().stream().filter(workspace::isInForce).count() > 1)
                .isEqualTo(differ);
    }
}

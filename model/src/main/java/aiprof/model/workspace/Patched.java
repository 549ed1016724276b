package aiprof.model.workspace;

import aiprof.model.patch.Blame;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The result of patching one resource. */
public record Patched(Entry target, Entry result, Blame blame) {
    /** The entries that were not patched, followed by the results of all the patches. */
    static List<Entry> laidOver(List<Entry> entries, List<Patched> patched) {
        if (patched.isEmpty()) {
            return entries;
        }
        Set<Entry> targets = patched.stream().map(Patched::target).collect(Collectors.toSet());
        return Stream.concat(
                        entries.stream().filter(entry -> !targets.contains(entry)),
                        patched.stream().map(Patched::result))
                .toList();
    }
}

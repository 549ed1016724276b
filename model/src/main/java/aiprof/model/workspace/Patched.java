package aiprof.model.workspace;

import aiprof.model.patch.Blame;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What patches made of one resource. */
public record Patched(Entry target, Entry result, Blame blame) {
    /** Some entries with each target among them exchanged for its result, and the other results after them. */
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

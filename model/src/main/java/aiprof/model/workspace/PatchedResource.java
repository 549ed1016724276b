package aiprof.model.workspace;

import aiprof.model.format.patch.PatchProblemLocator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The result of patching one resource. */
public record PatchedResource(WorkspaceEntry target, WorkspaceEntry result, PatchProblemLocator blame) {
    /** The entries that were not patched, followed by the results of all the patches. */
    static List<WorkspaceEntry> laidOver(List<WorkspaceEntry> entries, List<PatchedResource> patched) {
        if (patched.isEmpty()) {
            return entries;
        }
        Set<WorkspaceEntry> targets =
                patched.stream().map(PatchedResource::target).collect(Collectors.toSet());
        return Stream.concat(
                        entries.stream().filter(entry -> !targets.contains(entry)),
                        patched.stream().map(PatchedResource::result))
                .toList();
    }
}

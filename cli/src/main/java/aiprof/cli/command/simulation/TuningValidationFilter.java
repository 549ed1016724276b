package aiprof.cli.command.simulation;

import aiprof.model.authoring.FileEdit;
import aiprof.model.workspace.Workspace;
import aiprof.simulator.study.tune.TunableField;
import aiprof.simulator.study.tune.TuningCandidate;
import aiprof.simulator.study.tune.TuningCandidateFilter;
import aiprof.validators.finding.Finding;
import aiprof.validators.fix.IntroducedErrorFinder;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Rejects tuned values in which {@code validate} would find a new error. */
public final class TuningValidationFilter implements TuningCandidateFilter {
    private final Map<Workspace, IntroducedErrorFinder> mods = new HashMap<>();

    @Override
    public Optional<String> against(TuningCandidate candidate) {
        return inProfiles(candidate)
                .or(() -> inMods(candidate))
                .map(error -> "Values that would bring the error " + error.rule() + " were passed over.");
    }

    @Override
    public boolean objectsAtAGlance(TuningCandidate candidate) {
        return inProfiles(candidate).isPresent();
    }

    private static Optional<Finding> inProfiles(TuningCandidate candidate) {
        return candidate.values().keySet().stream()
                .map(TunableField::piece)
                .distinct()
                .flatMap(part ->
                        IntroducedErrorFinder.inProfile(part.profile(), candidate.profileOf(part), part.scope())
                                .stream())
                .findFirst();
    }

    private Optional<Finding> inMods(TuningCandidate candidate) {
        Map<Workspace, List<FileEdit>> edits = candidate.edits().stream()
                .filter(FileEdit::isInPlace)
                .collect(Collectors.groupingBy(FileEdit::workspace, LinkedHashMap::new, Collectors.toList()));
        return edits.entrySet().stream()
                .flatMap(mod ->
                        mods.computeIfAbsent(mod.getKey(), IntroducedErrorFinder::new).after(mod.getValue()).stream())
                .findFirst();
    }
}

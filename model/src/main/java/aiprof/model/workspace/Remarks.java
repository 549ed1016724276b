package aiprof.model.workspace;

import aiprof.model.resource.Resource;
import aiprof.model.source.NotChecked;
import aiprof.model.source.Origin;
import aiprof.model.source.Problem;
import aiprof.model.source.SourceFile;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Problems found while layering the files. One shared by several installations is recorded once. */
final class Remarks {
    private final Map<SourceFile, Map<Object, Problem>> problems = new HashMap<>();
    private final Set<NotChecked> notChecked = new LinkedHashSet<>();

    void add(Problem problem) {
        problems.computeIfAbsent(problem.origin().file(), file -> new LinkedHashMap<>())
                .putIfAbsent(List.of(problem.kind(), problem.origin(), problem.field()), problem);
    }

    void notChecked(Origin origin, String reason) {
        notChecked.add(new NotChecked(origin, reason));
    }

    List<NotChecked> notChecked() {
        return List.copyOf(notChecked);
    }

    Optional<NotChecked> whyFailed(Resource patch) {
        return about(patch).problems().stream()
                .filter(problem -> problem.kind().breaksImport())
                .findFirst()
                .map(problem -> new NotChecked(problem.origin(), problem.message()))
                .or(() -> notChecked.stream()
                        .filter(entry -> entry.origin().file().equals(patch.file()))
                        .findFirst());
    }

    /** Returns the file with its layering problems added. */
    Resource about(Resource file) {
        Map<Object, Problem> more = problems.get(file.file());
        return more == null
                ? file
                : new Resource(
                        file.name(),
                        file.file(),
                        file.status(),
                        file.instances(),
                        Stream.concat(file.problems().stream(), more.values().stream())
                                .toList());
    }
}

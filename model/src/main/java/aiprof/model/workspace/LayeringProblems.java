package aiprof.model.workspace;

import aiprof.model.profile.Resource;
import aiprof.model.source.NotCheckedItem;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Problems found while layering the files. One shared by several installations is recorded once. */
final class LayeringProblems {
    private final Map<SourceFile, Map<Object, ReadProblem>> problems = new HashMap<>();
    private final Set<NotCheckedItem> notChecked = new LinkedHashSet<>();

    void add(ReadProblem problem) {
        problems.computeIfAbsent(problem.origin().file(), file -> new LinkedHashMap<>())
                .putIfAbsent(List.of(problem.kind(), problem.origin(), problem.field()), problem);
    }

    void notChecked(SourceRange range, String reason) {
        notChecked.add(new NotCheckedItem(range, reason));
    }

    List<NotCheckedItem> notChecked() {
        return List.copyOf(notChecked);
    }

    Optional<NotCheckedItem> whyFailed(Resource patch) {
        return about(patch).problems().stream()
                .filter(problem -> problem.kind().breaksImport())
                .findFirst()
                .map(problem -> new NotCheckedItem(problem.origin(), problem.description()))
                .or(() -> notChecked.stream()
                        .filter(entry -> entry.origin().file().equals(patch.file()))
                        .findFirst());
    }

    /** Returns the file with its layering problems added. */
    Resource about(Resource file) {
        Map<Object, ReadProblem> more = problems.get(file.file());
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

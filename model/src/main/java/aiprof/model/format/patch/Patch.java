package aiprof.model.format.patch;

import aiprof.model.profile.ProfileKind;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A parsed patch file and its syntax problems. */
public final class Patch {
    private final SourceFile file;
    private final List<PatchDirective> directives;
    private final List<ReadProblem> problems;

    Patch(SourceFile file, List<PatchDirective> directives, List<ReadProblem> problems) {
        this.file = file;
        this.directives = List.copyOf(directives);
        this.problems = List.copyOf(problems);
    }

    public static Patch read(SourceFile file) {
        return new PatchReader(file).read();
    }

    public SourceFile file() {
        return file;
    }

    public List<ReadProblem> problems() {
        return problems;
    }

    /** The line used to report on the patch as a whole. */
    public SourceRange sourceRange() {
        return directives.isEmpty()
                ? SourceRange.startOf(file)
                : directives.get(0).origin();
    }

    /** Splits the patch by its directives' {@code Files} wildcards, for a patch not named after a target. */
    public Map<String, Patch> byFiles() {
        Map<String, Patch> parts = new LinkedHashMap<>();
        directives.stream()
                .collect(Collectors.groupingBy(PatchDirective::files, LinkedHashMap::new, Collectors.toList()))
                .forEach((files, own) -> parts.put(files, new Patch(file, own, List.of())));
        return parts;
    }

    /** Checks what can be checked without the target, against the field table of its kind. */
    public List<ReadProblem> checkAgainst(ProfileKind kind, PatchBudget budget) {
        PatchSchemaCheck table = new PatchSchemaCheck(kind, budget);
        return directives.stream()
                .flatMap(directive -> table.check(directive).stream())
                .toList();
    }

    List<PatchDirective> directives() {
        return directives;
    }
}

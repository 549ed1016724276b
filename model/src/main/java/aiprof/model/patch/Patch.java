package aiprof.model.patch;

import aiprof.model.profile.Kind;
import aiprof.model.source.Origin;
import aiprof.model.source.Problem;
import aiprof.model.source.SourceFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A parsed patch file and its syntax problems. */
public final class Patch {
    private final SourceFile file;
    private final List<Directive> directives;
    private final List<Problem> problems;

    Patch(SourceFile file, List<Directive> directives, List<Problem> problems) {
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

    public List<Problem> problems() {
        return problems;
    }

    /** The line used to report on the patch as a whole. */
    public Origin origin() {
        return directives.isEmpty() ? Origin.startOf(file) : directives.get(0).origin();
    }

    /** Splits the patch by its directives' {@code Files} wildcards, for a patch not named after a target. */
    public Map<String, Patch> byFiles() {
        Map<String, Patch> parts = new LinkedHashMap<>();
        directives.stream()
                .collect(Collectors.groupingBy(Directive::files, LinkedHashMap::new, Collectors.toList()))
                .forEach((files, own) -> parts.put(files, new Patch(file, own, List.of())));
        return parts;
    }

    /** Checks what can be checked without the target, against the field table of its kind. */
    public List<Problem> checkAgainst(Kind kind, Allowance allowance) {
        TableCheck table = new TableCheck(kind, allowance);
        return directives.stream()
                .flatMap(directive -> table.check(directive).stream())
                .toList();
    }

    List<Directive> directives() {
        return directives;
    }
}

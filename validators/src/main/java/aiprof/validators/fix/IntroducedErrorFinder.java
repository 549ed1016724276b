package aiprof.validators.fix;

import aiprof.model.authoring.FileEdit;
import aiprof.model.field.Profile;
import aiprof.model.source.FileWrite;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Severity;
import aiprof.validators.runner.Validator;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Finds the errors that edits would introduce in a mod. It caches results, so further checks are cheap. */
public final class IntroducedErrorFinder {
    private final Workspace workspace;
    private final Validator validator = new Validator(rule -> true, rule -> false);
    private final List<Finding> known;

    public IntroducedErrorFinder(Workspace workspace) {
        this.workspace = workspace;
        this.known = validator.report(workspace).findings();
    }

    /** The new errors in a single profile, which may be an in-memory copy. */
    public static List<Finding> inProfile(Profile before, Profile after, ReferenceScope scope) {
        return errors(
                added(Validator.checkProfiles(Map.of(before, scope)), Validator.checkProfiles(Map.of(after, scope))));
    }

    /** The new errors in the whole mod, if these edits were made in place. */
    public List<Finding> after(List<FileEdit> edits) {
        return errors(findingsAfter(edits.stream()
                .map(edit -> new FileWrite(
                        Objects.requireNonNull(edit.entry().input().location()),
                        edit.newText(),
                        edit.entry().resource().file()))
                .toList()));
    }

    /** The new findings of any severity in the whole mod, if these files were written. */
    public List<Finding> findingsAfter(List<FileWrite> files) {
        return added(known, validator.report(workspace.with(files)).findings());
    }

    /** Findings that stayed where they were are paired first, so that a new one is not taken for its old twin. */
    private static List<Finding> added(List<Finding> before, List<Finding> after) {
        List<Finding> unpaired = new ArrayList<>(before);
        List<Finding> added = new ArrayList<>(after);
        for (Function<Finding, String> key : List.<Function<Finding, String>>of(
                finding -> identity(finding) + finding.profile() + finding.field(), IntroducedErrorFinder::identity)) {
            Map<String, Deque<Finding>> old =
                    unpaired.stream().collect(Collectors.groupingBy(key, Collectors.toCollection(ArrayDeque::new)));
            added.removeIf(finding ->
                    old.getOrDefault(key.apply(finding), new ArrayDeque<>()).poll() != null);
            unpaired = old.values().stream().flatMap(Deque::stream).toList();
        }
        return added;
    }

    public static List<Finding> errors(List<Finding> findings) {
        return findings.stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .toList();
    }

    /** A finding's comparison key. It omits profile and item names, since the edit may change them. */
    private static String identity(Finding finding) {
        return finding.rule() + " " + finding.severity() + " "
                + finding.origin().file().path() + " " + finding.field().replaceAll("\\[.*?]", "");
    }
}

package aiprof.validators.rule;

import aiprof.model.source.NotChecked;
import aiprof.model.tree.Located;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Severity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Collects one rule's findings. A message has a {@code %s} for each argument; without arguments it is used literally.
 */
public final class Reporter {
    private final String rule;
    private final boolean requested;
    private final List<Draft> drafts = new ArrayList<>();
    private final Map<String, NotChecked> notChecked = new LinkedHashMap<>();

    public Reporter(String rule) {
        this(rule, false);
    }

    /** {@code requested} is true if the user selected the rule by its id. */
    public Reporter(String rule, boolean requested) {
        this.rule = rule;
        this.requested = requested;
    }

    /** Whether the user selected the rule by id, so that it also reports cases too common to list by default. */
    public boolean isRequested() {
        return requested;
    }

    /** An error that crashes the game. */
    public Draft crash(Located at, String message, Object... arguments) {
        return add(Severity.ERROR, true, at, Wording.fill(message, arguments));
    }

    public Draft error(Located at, String message, Object... arguments) {
        return add(Severity.ERROR, false, at, Wording.fill(message, arguments));
    }

    public Draft warning(Located at, String message, Object... arguments) {
        return add(Severity.WARNING, false, at, Wording.fill(message, arguments));
    }

    public Draft note(Located at, String message, Object... arguments) {
        return add(Severity.NOTE, false, at, Wording.fill(message, arguments));
    }

    /** Records something as not checked. Each reason is listed once, at its first location. */
    public void notChecked(Located at, String reason, Object... arguments) {
        notChecked.computeIfAbsent(Wording.fill(reason, arguments), text -> new NotChecked(at.origin(), text));
    }

    /** The findings, with identical ones on the items of one profile merged. */
    public List<Finding> findings() {
        Map<Object, List<Draft>> repeats = new LinkedHashMap<>();
        for (Draft draft : drafts) {
            repeats.computeIfAbsent(draft.sameness(), unused -> new ArrayList<>())
                    .add(draft);
        }
        return repeats.values().stream()
                .map(same -> same.get(0).finding(rule, same))
                .toList();
    }

    public List<NotChecked> notChecked() {
        return List.copyOf(notChecked.values());
    }

    private Draft add(Severity severity, boolean crash, Located at, String message) {
        Draft draft = new Draft(severity, crash, at.node(), message);
        drafts.add(draft);
        return draft;
    }

    public String rule() {
        return rule;
    }

    public boolean isSilent() {
        return drafts.isEmpty() && notChecked.isEmpty();
    }

    /** Adds the results of another reporter for the same rule. */
    public void addAll(Reporter other) {
        drafts.addAll(other.drafts);
        other.notChecked.forEach(notChecked::putIfAbsent);
    }
}

package aiprof.validators.rule;

import aiprof.model.field.Located;
import aiprof.model.source.NotCheckedItem;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Severity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Collects one rule's findings. A message has a {@code %s} for each argument; without arguments it is used literally.
 */
public final class FindingCollector {
    private final String rule;
    private final boolean requested;
    private final List<FindingBuilder> findingBuilders = new ArrayList<>();
    private final Map<String, NotCheckedItem> notChecked = new LinkedHashMap<>();

    public FindingCollector(String rule) {
        this(rule, false);
    }

    /** {@code requested} is true if the user selected the rule by its id. */
    public FindingCollector(String rule, boolean requested) {
        this.rule = rule;
        this.requested = requested;
    }

    /** Whether the user selected the rule by id, so that it also reports cases too common to list by default. */
    public boolean isRequested() {
        return requested;
    }

    /** An error that crashes the game. */
    public FindingBuilder crash(Located at, String message, Object... arguments) {
        return add(Severity.ERROR, true, at, MessageValueFormatter.fill(message, arguments));
    }

    public FindingBuilder error(Located at, String message, Object... arguments) {
        return add(Severity.ERROR, false, at, MessageValueFormatter.fill(message, arguments));
    }

    public FindingBuilder warning(Located at, String message, Object... arguments) {
        return add(Severity.WARNING, false, at, MessageValueFormatter.fill(message, arguments));
    }

    public FindingBuilder note(Located at, String message, Object... arguments) {
        return add(Severity.NOTE, false, at, MessageValueFormatter.fill(message, arguments));
    }

    /** Records something as not checked. Each reason is listed once, at its first location. */
    public void notChecked(Located at, String reason, Object... arguments) {
        notChecked.computeIfAbsent(
                MessageValueFormatter.fill(reason, arguments), text -> new NotCheckedItem(at.sourceRange(), text));
    }

    /** The findings, with identical ones on the items of one profile merged. */
    public List<Finding> findings() {
        Map<Object, List<FindingBuilder>> repeats = new LinkedHashMap<>();
        for (FindingBuilder builder : findingBuilders) {
            repeats.computeIfAbsent(builder.sameness(), unused -> new ArrayList<>())
                    .add(builder);
        }
        return repeats.values().stream()
                .map(same -> same.get(0).finding(rule, same))
                .toList();
    }

    public List<NotCheckedItem> notChecked() {
        return List.copyOf(notChecked.values());
    }

    private FindingBuilder add(Severity severity, boolean crash, Located at, String message) {
        FindingBuilder builder = new FindingBuilder(severity, crash, at.node(), message);
        findingBuilders.add(builder);
        return builder;
    }

    public String rule() {
        return rule;
    }

    public boolean isSilent() {
        return findingBuilders.isEmpty() && notChecked.isEmpty();
    }

    /** Adds the results of another reporter for the same rule. */
    public void addAll(FindingCollector other) {
        findingBuilders.addAll(other.findingBuilders);
        other.notChecked.forEach(notChecked::putIfAbsent);
    }
}

package aiprof.model.authoring.diff;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.FieldNode;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds semantic differences. Ignores layout, comments, format, part ids, and the order of profiles and techniques. */
public final class FieldTreeDiffer {
    private final List<FieldChange> changes = new ArrayList<>();
    private final boolean partial;

    private final boolean partialBefore;

    private FieldTreeDiffer(boolean partialBefore, boolean partial) {
        this.partialBefore = partialBefore;
        this.partial = partial;
    }

    /** The changes in the new resource's order, with each list's removals first. */
    public static List<FieldChange> of(Resource before, Resource after) {
        FieldTreeDiffer comparison = new FieldTreeDiffer(
                before.lacksSettings(), after.status() == Resource.Status.FRAGMENT || after.lacksSettings());
        comparison.unordered(null, roots(before, after), roots(after, before));
        return List.copyOf(comparison.changes);
    }

    /** The changes between two profiles of one kind, whatever their names. */
    public static List<FieldChange> of(FieldNode before, FieldNode after) {
        FieldTreeDiffer comparison = new FieldTreeDiffer(false, false);
        comparison.compare(before, after);
        return List.copyOf(comparison.changes);
    }

    /** A weapon's mesh is left out where the other version keeps it in a file of its own. */
    private static List<FieldNode> roots(Resource resource, Resource other) {
        boolean meshOutside = other.instances().stream()
                .anyMatch(instance -> instance.kind() == ProfileKind.ONWC
                        && ValueEquality.isMeshFile(instance.node().child("Geometry")));
        return resource.instances().stream()
                .filter(instance -> !(meshOutside && instance.kind().isPart()))
                .map(ResourceInstance::node)
                .toList();
    }

    private void compare(FieldNode before, FieldNode after) {
        if (ValueEquality.isUnused(after)) {
            return;
        }
        if (!before.isPresent() || !after.isPresent()) {
            if (after.isPresent() && !partialBefore && !ValueEquality.isBlank(after)) {
                changes.add(new FieldChange.Added(before.parent(), after));
            } else if (!partial && !ValueEquality.isBlank(before)) {
                changes.add(new FieldChange.Removed(before));
            }
            return;
        }
        switch (before.field().shape()) {
            case SCALAR, SERIES -> {
                if (!ValueEquality.same(before, after)) {
                    changes.add(new FieldChange.Changed(before, after));
                }
            }
            case GROUP -> group(before, after);
            case LIST -> {
                if (DiffItemMatcher.isUnordered(before.field())) {
                    unordered(before, before.children(), after.children());
                } else {
                    ordered(before, after);
                }
            }
        }
    }

    private void group(FieldNode before, FieldNode after) {
        for (int i = 0; i < before.children().size(); i++) {
            compare(before.children().get(i), after.children().get(i));
        }
    }

    private void unordered(@Nullable FieldNode list, List<FieldNode> before, List<FieldNode> after) {
        Map<FieldNode, FieldNode> oldOf = new HashMap<>();
        Set<FieldNode> unmatched = new LinkedHashSet<>(before);
        for (Function<FieldNode, Object> test : DiffItemMatcher.tests()) {
            Map<Object, Deque<FieldNode>> waiting =
                    unmatched.stream().collect(Collectors.groupingBy(test, Collectors.toCollection(ArrayDeque::new)));
            waiting.remove("");
            for (FieldNode node : after) {
                Deque<FieldNode> same =
                        waiting.isEmpty() || oldOf.containsKey(node) ? null : waiting.get(test.apply(node));
                if (same != null && !same.isEmpty()) {
                    unmatched.remove(same.element());
                    oldOf.put(node, same.remove());
                }
            }
        }
        unmatched.stream().filter(node -> !partial).forEach(node -> changes.add(new FieldChange.Removed(node)));
        for (FieldNode node : after) {
            FieldNode old = oldOf.get(node);
            if (old == null) {
                changes.add(new FieldChange.Added(list, node));
            } else {
                compare(old, node);
            }
        }
    }

    /**
     * Pairs items by position after matching the common suffix. A fixed array's slots never move, and empty ones may be
     * omitted.
     */
    private void ordered(FieldNode oldList, FieldNode newList) {
        List<FieldNode> before = oldList.children();
        List<FieldNode> after = newList.children();
        boolean fixed = oldList.field().capacity() > 0;
        int shorter = Math.min(before.size(), after.size());
        int head = 0;
        while (!fixed && head < shorter && alike(before.get(head), after.get(head))) {
            head++;
        }
        int tail = 0;
        while (!fixed
                && head + tail < shorter
                && alike(before.get(before.size() - 1 - tail), after.get(after.size() - 1 - tail))) {
            tail++;
        }
        for (int i = head; i < Math.max(before.size(), after.size()) - tail; i++) {
            FieldNode old = i < before.size() - tail ? before.get(i) : null;
            FieldNode now = i < after.size() - tail ? after.get(i) : null;
            if (old != null && now != null && areOfOneType(old, now)) {
                compare(old, now);
                continue;
            }
            if (old != null && !(fixed && (partial || ValueEquality.isBlank(old)))) {
                changes.add(new FieldChange.Removed(old));
            }
            if (now != null && !(fixed && ValueEquality.isBlank(now))) {
                changes.add(new FieldChange.Added(oldList, now));
            }
        }
    }

    private static boolean alike(FieldNode before, FieldNode after) {
        return new NodeContent(before, null).equals(new NodeContent(after, null));
    }

    /** Moves of different types are treated as different moves, since their attributes differ. */
    private static boolean areOfOneType(FieldNode before, FieldNode after) {
        return before.field().equals(after.field())
                && (before.field().childMatching() != ChildMatching.ATTRIBUTES
                        || before.field().code() >= 0
                        || ValueEquality.same(
                                before.children().get(0), after.children().get(0)));
    }

    /**
     * Whether a change is to an extent on a frame that an earlier attack covers too. A binary file holds both extents,
     * but is exported with the first for both attacks.
     */
    public static boolean isHiddenByExport(FieldChange change) {
        FieldNode extent = change.node().parent();
        FieldNode extents = extent == null ? null : extent.parent();
        if (extent == null || extents == null || !extents.field().tag().equals("Extents")) {
            return false;
        }
        FieldNode attack = Objects.requireNonNull(extents.parent());
        return attack.child("Start").value() instanceof Long start
                && attack.root().child("Attacks").children().subList(0, attack.index()).stream()
                        .anyMatch(earlier -> earlier.child("Start").value() instanceof Long first
                                && earlier.child("End").value() instanceof Long last
                                && first <= start + extent.index()
                                && start + extent.index() <= last);
    }
}

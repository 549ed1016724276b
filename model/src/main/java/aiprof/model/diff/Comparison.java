package aiprof.model.diff;

import aiprof.model.field.Reading;
import aiprof.model.profile.Kind;
import aiprof.model.resource.Instance;
import aiprof.model.resource.Resource;
import aiprof.model.tree.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds semantic differences. Ignores layout, comments, format, part ids, and the order of profiles and techniques. */
public final class Comparison {
    private final List<Change> changes = new ArrayList<>();
    private final boolean partial;

    private Comparison(boolean partial) {
        this.partial = partial;
    }

    /** The changes in the new resource's order, with each list's removals first. */
    public static List<Change> of(Resource before, Resource after) {
        Comparison comparison = new Comparison(after.status() == Resource.Status.FRAGMENT);
        comparison.unordered(null, roots(before, after), roots(after, before));
        return List.copyOf(comparison.changes);
    }

    /** A weapon's mesh is left out where the other version keeps it in a file of its own. */
    private static List<Node> roots(Resource resource, Resource other) {
        boolean meshOutside = other.instances().stream()
                .anyMatch(instance -> instance.kind() == Kind.ONWC
                        && Values.isMeshFile(instance.node().child("Geometry")));
        return resource.instances().stream()
                .filter(instance -> !(meshOutside && instance.kind().isPart()))
                .map(Instance::node)
                .toList();
    }

    private void compare(Node before, Node after) {
        if (!before.isPresent() || !after.isPresent()) {
            if (after.isPresent() && !Values.isBlank(after)) {
                changes.add(new Change.Added(before.parent(), after));
            } else if (!partial && !Values.isBlank(before)) {
                changes.add(new Change.Removed(before));
            }
            return;
        }
        switch (before.field().shape()) {
            case SCALAR, SERIES -> {
                if (!Values.same(before, after)) {
                    changes.add(new Change.Changed(before, after));
                }
            }
            case GROUP -> group(before, after);
            case LIST -> {
                if (Identity.isUnordered(before.field())) {
                    unordered(before, before.children(), after.children());
                } else {
                    ordered(before, after);
                }
            }
        }
    }

    private void group(Node before, Node after) {
        for (int i = 0; i < before.children().size(); i++) {
            compare(before.children().get(i), after.children().get(i));
        }
    }

    private void unordered(@Nullable Node list, List<Node> before, List<Node> after) {
        Map<Node, Node> oldOf = new HashMap<>();
        Set<Node> unmatched = new LinkedHashSet<>(before);
        for (Function<Node, String> test : Identity.tests()) {
            Map<String, Deque<Node>> waiting =
                    unmatched.stream().collect(Collectors.groupingBy(test, Collectors.toCollection(ArrayDeque::new)));
            waiting.remove("");
            for (Node node : after) {
                Deque<Node> same = waiting.isEmpty() || oldOf.containsKey(node) ? null : waiting.get(test.apply(node));
                if (same != null && !same.isEmpty()) {
                    unmatched.remove(same.element());
                    oldOf.put(node, same.remove());
                }
            }
        }
        unmatched.stream().filter(node -> !partial).forEach(node -> changes.add(new Change.Removed(node)));
        for (Node node : after) {
            Node old = oldOf.get(node);
            if (old == null) {
                changes.add(new Change.Added(list, node));
            } else {
                compare(old, node);
            }
        }
    }

    /**
     * Pairs items by position after matching the common suffix. A fixed array's slots never move, and empty ones may be
     * omitted.
     */
    private void ordered(Node oldList, Node newList) {
        List<Node> before = oldList.children();
        List<Node> after = newList.children();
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
            Node old = i < before.size() - tail ? before.get(i) : null;
            Node now = i < after.size() - tail ? after.get(i) : null;
            if (old != null && now != null && areOfOneType(old, now)) {
                compare(old, now);
                continue;
            }
            if (old != null && !(fixed && (partial || Values.isBlank(old)))) {
                changes.add(new Change.Removed(old));
            }
            if (now != null && !(fixed && Values.isBlank(now))) {
                changes.add(new Change.Added(oldList, now));
            }
        }
    }

    private static boolean alike(Node before, Node after) {
        return Identity.content(before, null).equals(Identity.content(after, null));
    }

    /** Moves of different types are treated as different moves, since their attributes differ. */
    private static boolean areOfOneType(Node before, Node after) {
        return before.field().equals(after.field())
                && (before.field().reading() != Reading.ATTRIBUTES
                        || Values.same(
                                before.children().get(0), after.children().get(0)));
    }
}

package aiprof.validators.incremental;

import aiprof.model.field.ScalarType;
import aiprof.model.profile.Kind;
import aiprof.model.resource.Instance;
import aiprof.model.tree.Node;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The names of the resources that a profile refers to. An id counts as a reference to its profile list. */
final class Referents {
    private final Map<Instance, Set<String>> known = new HashMap<>();

    Set<String> of(Instance instance) {
        return known.computeIfAbsent(instance, Referents::find);
    }

    void keepOnly(Set<Instance> current) {
        known.keySet().retainAll(current);
    }

    private static Set<String> find(Instance instance) {
        Set<String> names = new HashSet<>();
        instance.node()
                .walk()
                .filter(node ->
                        !node.field().refersTo().isEmpty() && !node.text().isEmpty())
                .forEach(node -> Kind.tagged(node.field().refersTo())
                        .filter(kind -> !kind.isPart())
                        .ifPresent(kind -> names.add(nameOf(node, kind))));
        return names;
    }

    private static String nameOf(Node reference, Kind kind) {
        if (kind.isObject()) {
            return kind.collectionName();
        }
        return reference.field().type() == ScalarType.LINK ? reference.text() : kind.prefix() + reference.text();
    }
}

package aiprof.validators.runner;

import aiprof.model.field.FieldNode;
import aiprof.model.field.ScalarType;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.ResourceInstance;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The names of the resources that a profile refers to. An id counts as a reference to its profile list. */
final class ReferencedNames {
    private final Map<ResourceInstance, Set<String>> known = new HashMap<>();

    Set<String> of(ResourceInstance instance) {
        return known.computeIfAbsent(instance, ReferencedNames::find);
    }

    void keepOnly(Set<ResourceInstance> current) {
        known.keySet().retainAll(current);
    }

    private static Set<String> find(ResourceInstance instance) {
        Set<String> names = new HashSet<>();
        instance.node()
                .walk()
                .filter(node ->
                        !node.field().refersTo().isEmpty() && !node.text().isEmpty())
                .forEach(node -> ProfileKind.tagged(node.field().refersTo())
                        .filter(kind -> !kind.isPart())
                        .ifPresent(kind -> names.add(nameOf(node, kind))));
        return names;
    }

    private static String nameOf(FieldNode reference, ProfileKind kind) {
        if (kind.isObject()) {
            return kind.collectionName();
        }
        return reference.field().type() == ScalarType.LINK ? reference.text() : kind.prefix() + reference.text();
    }
}

package aiprof.validators.rules.references;

import aiprof.model.field.FieldNode;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Reports objects of one list that share an id. The game looks them up by id, so it finds only one. */
public final class DuplicateId implements Rule {
    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        for (Resource resource : workspace.resources()) {
            resource.instances().stream()
                    .filter(object ->
                            !object.kind().isPerLevel() && object.number().isPresent())
                    .collect(Collectors.groupingBy(ResourceInstance::kind, TreeMap::new, Collectors.toList()))
                    .values()
                    .forEach(objects -> check(objects, collector));
        }
    }

    private static void check(List<ResourceInstance> objects, FindingCollector collector) {
        long unused = 1L
                + objects.stream()
                        .mapToInt(object -> object.number().getAsInt())
                        .max()
                        .orElse(0);
        Map<Integer, ResourceInstance> owners = new HashMap<>();
        for (ResourceInstance object : objects) {
            int id = object.number().getAsInt();
            ResourceInstance owner = owners.putIfAbsent(id, object);
            if (owner != null) {
                FieldNode field = object.idField().orElseThrow();
                FieldNode first = owner.idField().orElseThrow();
                String lowBits = field.text().equals(first.text()) ? "" : ", since only the low 16 bits count";
                collector
                        .error(
                                () -> field,
                                "%s has %s %s, as %s does%s. The game only ever finds one of them.",
                                object.profile(),
                                field.field().tag(),
                                id,
                                owner.profile(),
                                lowBits)
                        .alsoAt(() -> first, "first used here")
                        .help("Give it an unused id, such as %s.", unused++);
            }
        }
    }
}

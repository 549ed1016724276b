package aiprof.validators.rules.levels;

import aiprof.model.field.Located;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import java.util.List;

/** A list of objects under a name that the game does not load. */
public final class MisnamedList implements Rule {
    @Override
    public void check(Workspace workspace, FindingCollector collector) {

        for (WorkspaceEntry entry : workspace.modEntries()) {
            Resource resource = entry.resource();
            List<ResourceInstance> objects = resource.instances().stream()
                    .filter(instance -> instance.kind().isObject())
                    .toList();
            if (objects.isEmpty()
                    || resource.status() != Resource.Status.READ
                    || objects.stream()
                            .anyMatch(object -> object.kind().collectionName().equals(resource.name()))) {
                continue;
            }
            ProfileKind kind = objects.get(0).kind();
            String path = entry.input().path();
            // A file that is in no level and has a name of its own may be a draft, kept for fights.
            boolean meantForGame = entry.level() >= 0
                    || path.substring(path.lastIndexOf('/') + 1).startsWith("BINA");
            String message = "The game does not load %s. It takes %ss only from %s, with just that spelling.";
            Object[] values = {
                EnglishWords.quote(resource.name()), kind.noun(), EnglishWords.quote(kind.collectionName())
            };
            Located at = objects.get(0)::node;
            (meantForGame ? collector.error(at, message, values) : collector.warning(at, message, values))
                    .help("Rename the file, or move its objects into the file of that name.");
        }
    }
}

package aiprof.validators.rules.references;

import aiprof.model.profile.ProfileKind;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An id that none of the level's patrol paths, flags, consoles or the like has. */
public final class MissingObject implements Rule {
    private static final int MOST_IDS_SHOWN = 5;

    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        Map<List<Object>, String> choices = new HashMap<>();
        for (UnresolvedReference id : UnresolvedReference.all(workspace)) {
            ProfileKind kind =
                    id.target().kind().filter(ProfileKind::isPerLevel).orElse(null);
            if (kind != null && id.isAbsent()) {
                id.report(
                                collector,
                                "No " + kind.noun() + " of this level has id "
                                        + id.target().key())
                        .help(choices.computeIfAbsent(
                                List.of(kind, id.sourceRange().file()), unused -> advice(kind, workspace.scopeOf(id))));
            } else if (kind != null) {
                collector.notChecked(
                        id,
                        "The ids of %ss in %s were not checked, since the level's %s was not supplied.%s",
                        kind.noun(),
                        id.node().resource(),
                        kind.collectionName(),
                        remedy(workspace));
            }
        }
    }

    private static String advice(ProfileKind kind, ReferenceScope scope) {
        List<String> ids = scope.objects(kind).stream()
                .filter(object -> object.number().isPresent())
                .map(object -> object.number().getAsInt() + (object.name().isEmpty() ? "" : " (" + object.name() + ")"))
                .distinct()
                .toList();
        return "Add it to " + kind.collectionName()
                + (ids.isEmpty() ? "." : ", or use " + EnglishWords.shortList(ids, "or", MOST_IDS_SHOWN) + ".");
    }

    private static String remedy(Workspace workspace) {
        if (workspace.lacksLevelObjects()) {
            return " The index is too old to have it. Make it again with 'aiprof index'.";
        }
        return workspace.hasBase() ? "" : " Give --base to check them.";
    }
}

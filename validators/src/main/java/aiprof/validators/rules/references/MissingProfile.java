package aiprof.validators.rules.references;

import aiprof.model.field.Profile;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Reference;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.profile.game.RetailNames;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingBuilder;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import java.util.List;
import java.util.Optional;

/** An id that no combat or melee profile has. */
public final class MissingProfile implements Rule {
    private static final int MOST_IDS_SHOWN = 5;

    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        for (UnresolvedReference unresolved : UnresolvedReference.all(workspace)) {
            if (unresolved.target().by() == Reference.By.ID
                    && !unresolved.target().kind().orElseThrow().isPerLevel()) {
                check(unresolved, workspace, collector);
            }
        }
    }

    private static void check(UnresolvedReference id, Workspace workspace, FindingCollector collector) {
        ProfileKind kind = id.target().kind().orElseThrow();
        String key = id.target().key();
        Optional<String> retail = Optional.ofNullable(
                        RetailNames.ids(kind.name()).get(Integer.valueOf(key)))
                .map(EnglishWords::quote);
        if (!id.isAbsent()) {
            String otherwise = kind == ProfileKind.MELE
                    ? "Retail has none with that id, so another package must add it"
                    : "It may be the game's";
            collector.notChecked(
                    id,
                    "The mod has no %s with id %s. %s. Give --base to check it.",
                    kind.noun(),
                    key,
                    retail.map(name -> "In retail it is " + name).orElse(otherwise));
            return;
        }
        FindingBuilder finding = id.report(collector, "No " + kind.noun() + " has id " + key);
        List<String> ids = workspace.scopeOf(id).objects(kind).stream()
                .flatMap(object -> object.number().stream().mapToObj(own -> own + " (" + object.name() + ")"))
                .limit(MOST_IDS_SHOWN)
                .toList();
        String choices = ids.isEmpty() ? "." : ", or use an id such as " + EnglishWords.list(ids, "or") + ".";
        Optional<Profile> hidden = workspace.scope().find(id.target()).found().map(ResourceInstance::profile);
        if (hidden.isPresent()) {
            finding.alsoAt(hidden.get(), "this level cannot see this profile")
                    .help(
                            "A level's own list replaces the global one completely. Copy %s into it%s",
                            hidden.get(), choices);
        } else if (retail.isPresent() && !workspace.hasBase()) {
            finding.help(
                    "That is retail's %s, but the mod's list replaces retail's completely. Copy it in%s",
                    retail.get(), choices);
        } else {
            finding.help("Add a profile with that id%s", choices);
        }
    }
}

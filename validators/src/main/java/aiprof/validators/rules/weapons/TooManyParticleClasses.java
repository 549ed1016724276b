package aiprof.validators.rules.weapons;

import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reports a mod that brings the loaded particle classes past the game's limit. */
public final class TooManyParticleClasses implements Rule {
    private static final int LIMIT = 2048;

    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        List<String> names =
                workspace.holds(ProfileKind.PAR3) ? workspace.scope().names(ProfileKind.PAR3) : List.of();
        if (names.size() <= LIMIT) {
            return;
        }
        Set<Integer> levels = new HashSet<>();
        for (WorkspaceEntry entry : workspace.modEntries()) {
            ResourceInstance particle = entry.resource().first(ProfileKind.PAR3).orElse(null);
            if (particle == null || workspace.baseCopyOf(entry).isPresent() || !levels.add(entry.level())) {
                continue;
            }
            ReferenceScope level = workspace.scopeOf(entry);
            long loaded = names.stream()
                    .filter(name ->
                            level.entry(ProfileKind.PAR3.prefix() + name).isPresent())
                    .count();
            if (loaded > LIMIT) {
                collector
                        .error(
                                particle::node,
                                "With the mod's, %s particle classes are loaded, and the game has room for 2048. It discards the rest.",
                                loaded)
                        .help("Remove %s, or move those that only one level needs into that level.", loaded - LIMIT);
            }
        }
    }
}

package aiprof.validators.rules.levels;

import aiprof.model.field.Located;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import java.util.Optional;

/** An AISA that is shipped without its level's ONLV. */
public final class SetupsWithoutLevel implements Rule {
    @Override
    public void check(Workspace workspace, FindingCollector collector) {

        for (WorkspaceEntry entry : workspace.modEntries()) {
            Optional<ResourceInstance> setups = entry.resource().first(ProfileKind.AISA);
            if (setups.isEmpty()
                    || entry.isPatched()
                    || workspace.modEntries().stream().anyMatch(other -> isLevelOf(other, entry))) {
                continue;
            }
            String message =
                    "%s has no ONLV beside it. The wiki reports that the game crashes when a package ships an AISA without its level's.";
            Located at = setups.get()::node;
            (entry.installLocation().pack().isPresent()
                            ? collector.error(at, message, entry.name())
                            : collector.warning(at, message, entry.name()))
                    .help("Copy the level's ONLV, as an .oni file, into the same folder.");
        }
    }

    private static boolean isLevelOf(WorkspaceEntry other, WorkspaceEntry setups) {
        return other.name().startsWith(ProfileKind.ONLV.prefix())
                && other.level() == setups.level()
                && other.installLocation()
                        .pack()
                        .equals(setups.installLocation().pack());
    }
}

package aiprof.validators.rule;

import aiprof.model.mechanics.fighter.CharacterWithProfiles;
import aiprof.model.workspace.Workspace;

/** A rule that checks each AI character together with the profiles that it refers to. */
public abstract class CharacterRule implements Rule {
    protected abstract void check(CharacterWithProfiles loadout, FindingCollector collector);

    @Override
    public final void check(Workspace workspace, FindingCollector collector) {
        CharacterWithProfiles.all(workspace).forEach(loadout -> check(loadout, collector));
    }
}

package aiprof.validators.rule;

import aiprof.model.mechanics.fighter.CharacterLoadout;
import aiprof.model.workspace.Workspace;

/** A rule that checks each AI character together with the profiles that it refers to. */
public abstract class CharacterRule implements Rule {
    protected abstract void check(CharacterLoadout loadout, FindingCollector collector);

    @Override
    public final void check(Workspace workspace, FindingCollector collector) {
        CharacterLoadout.all(workspace).forEach(loadout -> check(loadout, collector));
    }
}

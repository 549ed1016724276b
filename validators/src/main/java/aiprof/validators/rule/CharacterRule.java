package aiprof.validators.rule;

import aiprof.model.mechanics.fighter.CharacterLoadout;
import aiprof.model.workspace.Workspace;

/** A rule that checks each AI character together with the profiles that it refers to. */
public abstract class CharacterRule implements Rule {
    private final String id;

    protected CharacterRule(String id) {
        this.id = id;
    }

    protected abstract void check(CharacterLoadout loadout, FindingCollector collector);

    @Override
    public final void check(Workspace workspace, FindingCollector collector) {
        CharacterLoadout.all(workspace).forEach(loadout -> check(loadout, collector));
    }

    /** Checks one character, which may be the game's. */
    public final void checkOne(CharacterLoadout loadout, FindingCollector collector) {
        check(loadout, collector);
    }

    @Override
    public final String id() {
        return id;
    }
}

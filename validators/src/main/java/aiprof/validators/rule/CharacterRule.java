package aiprof.validators.rule;

import aiprof.model.workspace.Workspace;
import aiprof.validators.facts.Loadout;

/** A rule that checks each AI character together with the profiles that it refers to. */
public abstract class CharacterRule implements Rule {
    private final String id;

    protected CharacterRule(String id) {
        this.id = id;
    }

    protected abstract void check(Loadout loadout, Reporter reporter);

    @Override
    public final void check(Workspace workspace, Reporter reporter) {
        Loadout.all(workspace).forEach(loadout -> check(loadout, reporter));
    }

    @Override
    public final String id() {
        return id;
    }
}

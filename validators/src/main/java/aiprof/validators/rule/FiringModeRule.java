package aiprof.validators.rule;

import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.Weapon;
import aiprof.model.workspace.Scope;
import aiprof.validators.facts.FiringModes;

/** A rule that looks at each firing mode that an AI can use. */
public abstract class FiringModeRule extends ProfileRule<Weapon> {
    protected FiringModeRule(String id) {
        super(id, Weapon.class);
    }

    protected abstract void check(FiringMode mode, Weapon weapon, Reporter reporter);

    @Override
    protected final void check(Weapon weapon, Scope scope, Reporter reporter) {
        for (FiringMode mode : FiringModes.inUse(weapon)) {
            check(mode, weapon, reporter);
        }
    }
}

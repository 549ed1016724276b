package aiprof.validators.rule;

import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.facts.UsableFiringModes;

/** A rule that looks at each firing mode that an AI can use. */
public abstract class FiringModeRule extends ProfileRule<WeaponClass> {
    protected abstract void check(FiringMode mode, WeaponClass weapon, FindingCollector collector);

    @Override
    protected final void check(WeaponClass weapon, ReferenceScope scope, FindingCollector collector) {
        for (FiringMode mode : UsableFiringModes.inUse(weapon)) {
            check(mode, weapon, collector);
        }
    }
}

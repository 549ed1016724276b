package aiprof.validators.rules.weapons;

import aiprof.model.field.IntValue;
import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.FiringModeRule;

/** Checks the weapon skill index, which the game uses on a class's skill table without a bounds check. */
public final class SkillIndex extends FiringModeRule {
    private static final int LAST = 12;

    @Override
    protected void check(FiringMode mode, WeaponClass weapon, FindingCollector collector) {
        IntValue index = mode.skillIndex();
        if (index.isOutside(0, LAST)) {
            collector
                    .crash(
                            index,
                            "SkillIndex is %s, but a class has only the skills 0 to 12. The game reads other memory as the skill, and may crash.",
                            index)
                    .help("Use the index of the most similar retail weapon, such as 1 for the pistol.");
        }
    }
}

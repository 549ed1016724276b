package aiprof.validators.rules.weapons;

import aiprof.model.field.FloatValue;
import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.source.NumberText;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.FiringModeRule;

/** {@code MinShootingDistance} acts at half its value. */
public final class MinDistanceHalved extends FiringModeRule {
    @Override
    protected void check(FiringMode mode, WeaponClass weapon, FindingCollector collector) {
        FloatValue typed = mode.minShootingDistance();
        if (typed.isAbove(0) && !NoFiringDistance.appliesTo(mode)) {
            collector
                    .note(
                            typed,
                            "MinShootingDistance %s acts at half its value: the AI really keeps %s units from its enemy.",
                            typed,
                            mode.keptDistance())
                    .help("If you meant it to keep %s units, write %s.", typed, NumberText.exact(2 * typed.get()));
        }
    }
}

package aiprof.validators.rules.weapons;

import aiprof.model.field.ValueText;
import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.Weapon;
import aiprof.model.value.FloatValue;
import aiprof.validators.rule.FiringModeRule;
import aiprof.validators.rule.Reporter;

/** {@code MinShootingDistance} acts at half its value. */
public final class MinDistanceHalved extends FiringModeRule {
    public MinDistanceHalved() {
        super("min-distance-halved");
    }

    @Override
    protected void check(FiringMode mode, Weapon weapon, Reporter reporter) {
        FloatValue typed = mode.minShootingDistance();
        if (typed.isAbove(0) && !NoFiringDistance.appliesTo(mode)) {
            reporter.note(
                            typed,
                            "MinShootingDistance %s acts at half its value: the AI really keeps %s units from its enemy.",
                            typed,
                            mode.keptDistance())
                    .help("If you meant it to keep %s units, write %s.", typed, ValueText.of(2 * typed.get()));
        }
    }
}

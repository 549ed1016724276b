package aiprof.validators.rules.weapons;

import aiprof.model.field.FloatValue;
import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.FiringModeRule;

/** The two distances within which an AI's aim is good enough to fire. */
public final class AimTolerance extends FiringModeRule {
    @Override
    protected void check(FiringMode mode, WeaponClass weapon, FindingCollector collector) {
        FloatValue radius = mode.aimRadius();
        FloatValue burst = mode.maxInaccuracyAngle();
        if (radius.isAtMost(0)) {
            collector
                    .warning(
                            radius,
                            "AimRadius is %s, so no aim is good enough. The AI hesitates for 30 frames or more before it fires.",
                            radius)
                    .help("The usual value is 2.5.");
        } else if (burst.isAbove(0) && burst.isAtMost(radius.orNaN())) {
            collector
                    .warning(
                            burst,
                            "MaxInaccuracyAngle is a distance, and %s is not above AimRadius %s. The AI fires no bursts, and its class's shot delays never apply.",
                            burst,
                            radius)
                    .alsoAt(radius, "the tolerance of the first shot")
                    .help("Write 0 for single shots, or more than %s for bursts.", radius);
        }
    }
}

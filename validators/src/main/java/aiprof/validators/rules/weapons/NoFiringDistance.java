package aiprof.validators.rules.weapons;

import aiprof.model.field.FloatValue;
import aiprof.model.mechanics.weapon.FiringDistances;
import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.FiringModeRule;

/** Reports that the distance an AI keeps from its target exceeds the farthest distance at which it fires. */
public final class NoFiringDistance extends FiringModeRule {
    static boolean appliesTo(FiringMode mode) {
        return isPastLimit(mode) || isPastArc(mode);
    }

    @Override
    protected void check(FiringMode mode, WeaponClass weapon, FindingCollector collector) {
        FloatValue least = mode.minShootingDistance();
        FloatValue most = mode.maxShootingDistance();
        if (isPastLimit(mode)) {
            collector
                    .error(
                            least,
                            "MinShootingDistance %s acts at half its value, so the AI keeps %s units away, but MaxShootingDistance is %s. There is no distance at which it fires.",
                            least,
                            mode.keptDistance(),
                            most)
                    .alsoAt(most, "it holds fire beyond this")
                    .help(
                            "Keep MinShootingDistance below %s, or raise MaxShootingDistance above %s.",
                            2 * most.orNaN(), mode.keptDistance());
        } else if (isPastArc(mode)) {
            double range = new FiringDistances(mode).ballisticRange();
            collector
                    .error(
                            least,
                            "MinShootingDistance %s acts at half its value, so the AI keeps %s units away, but it believes that a shot carries only %s. There is no distance at which it fires.",
                            least,
                            mode.keptDistance(),
                            range)
                    .alsoAt(
                            mode.projectileSpeed(),
                            "with ProjectileGravity %s, this carries %s units",
                            mode.projectileGravity(),
                            range)
                    .help("Keep MinShootingDistance below %s, or make the shot faster.", 2 * range);
        }
    }

    private static boolean isPastLimit(FiringMode mode) {
        return mode.maxShootingDistance().isAbove(0)
                && mode.maxShootingDistance().isAtMost(mode.keptDistance());
    }

    private static boolean isPastArc(FiringMode mode) {
        double range = new FiringDistances(mode).ballisticRange();
        return range > 0 && range <= mode.keptDistance();
    }
}

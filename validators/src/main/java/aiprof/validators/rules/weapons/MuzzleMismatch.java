package aiprof.validators.rules.weapons;

import aiprof.model.field.VectorValue;
import aiprof.model.mechanics.weapon.FiringModeParticles;
import aiprof.model.mechanics.weapon.MuzzleTransform;
import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.profile.weapon.WeaponParticle;
import aiprof.model.source.NumberText;
import aiprof.validators.rule.FindingBuilder;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.FiringModeRule;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares the muzzle that the AI aims with against where the firing particle is attached. */
public final class MuzzleMismatch extends FiringModeRule {
    private static final double LENGTH_TOLERANCE = 0.01;
    private static final double MOST_DEGREES = 5;
    private static final double MOST_OFFSET = 1;
    private static final double THOUSANDTHS = 1000;

    @Override
    protected void check(FiringMode mode, WeaponClass weapon, FindingCollector collector) {
        Optional<WeaponParticle> attachment =
                FiringModeParticles.attachment(weapon, mode.node().index());
        if (mode.node().index() == 0 && mode.fireSpreadLength().isAbove(0)) {
            checkDirection(mode.direction(), attachment, collector);
        }
        attachment.ifPresent(particle -> {
            MuzzleTransform.Triple offset = MuzzleTransform.of(particle).offset();
            double error =
                    MuzzleTransform.Triple.of(mode.muzzleOffset()).minus(offset).length();
            if (error > MOST_OFFSET) {
                collector
                        .warning(
                                mode.muzzleOffset(),
                                "Origin is %s units from the muzzle's true offset, so every shot lands that far from where the AI aims.",
                                error)
                        .alsoAt(particle.transform(), "the muzzle")
                        .help("Write %s, unless the bias is meant.", text(offset))
                        .unsafeFix(mode.muzzleOffset(), text(offset));
            }
        });
    }

    private static void checkDirection(
            VectorValue value, Optional<WeaponParticle> attachment, FindingCollector collector) {
        MuzzleTransform.Triple direction = MuzzleTransform.Triple.of(value);
        Optional<MuzzleTransform.Triple> barrel = attachment
                .map(particle -> MuzzleTransform.of(particle).barrel())
                .filter(axis -> axis.length() > 0);
        double degrees = barrel.map(direction::degreesFrom).orElse(0.0);
        String fault;
        if (Math.abs(direction.length() - 1) > LENGTH_TOLERANCE) {
            fault = "has a length of " + NumberText.figure(direction.length()) + " instead of 1";
        } else if (degrees > MOST_DEGREES) {
            fault = "points " + NumberText.figure(degrees) + " degrees away from the barrel";
        } else {
            return;
        }
        FindingBuilder builder = collector
                .warning(value, "Direction %s, so the firing spread that others dodge misses the line of fire.", fault)
                .help("Copy numbers 4 to 6 of the firing particle's Transform.");
        barrel.ifPresent(axis -> builder.help("Write %s, the direction of the barrel.", text(axis))
                .unsafeFix(value, text(axis)));
    }

    private static String text(MuzzleTransform.Triple vector) {
        return Stream.of(vector.forward(), vector.left(), vector.up())
                .map(part -> NumberText.figure(Math.round(part * THOUSANDTHS) / THOUSANDTHS))
                .collect(Collectors.joining(" "));
    }
}

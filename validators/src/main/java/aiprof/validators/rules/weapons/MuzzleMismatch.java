package aiprof.validators.rules.weapons;

import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.Weapon;
import aiprof.model.profile.weapon.WeaponParticle;
import aiprof.model.value.VectorValue;
import aiprof.model.weapon.Firing;
import aiprof.model.weapon.Muzzle;
import aiprof.validators.rule.Draft;
import aiprof.validators.rule.FiringModeRule;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.Wording;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares the muzzle that the AI aims with against where the firing particle is attached. */
public final class MuzzleMismatch extends FiringModeRule {
    private static final double LENGTH_TOLERANCE = 0.01;
    private static final double MOST_DEGREES = 5;
    private static final double MOST_OFFSET = 1;
    private static final double THOUSANDTHS = 1000;

    public MuzzleMismatch() {
        super("muzzle-mismatch");
    }

    @Override
    protected void check(FiringMode mode, Weapon weapon, Reporter reporter) {
        Optional<WeaponParticle> attachment =
                Firing.attachment(weapon, mode.node().index());
        if (mode.node().index() == 0 && mode.fireSpreadLength().isAbove(0)) {
            checkDirection(mode.direction(), attachment, reporter);
        }
        attachment.ifPresent(particle -> {
            Muzzle.Triple offset = Muzzle.of(particle).offset();
            double error = Muzzle.Triple.of(mode.muzzleOffset()).minus(offset).length();
            if (error > MOST_OFFSET) {
                reporter.warning(
                                mode.muzzleOffset(),
                                "Origin is %s units from the muzzle's true offset, so every shot lands that far from where the AI aims.",
                                error)
                        .alsoAt(particle.transform(), "the muzzle")
                        .help("Write %s, unless the bias is meant.", text(offset))
                        .unsafeFix(mode.muzzleOffset(), text(offset));
            }
        });
    }

    private static void checkDirection(VectorValue value, Optional<WeaponParticle> attachment, Reporter reporter) {
        Muzzle.Triple direction = Muzzle.Triple.of(value);
        Optional<Muzzle.Triple> barrel =
                attachment.map(particle -> Muzzle.of(particle).barrel()).filter(axis -> axis.length() > 0);
        double degrees = barrel.map(direction::degreesFrom).orElse(0.0);
        String fault;
        if (Math.abs(direction.length() - 1) > LENGTH_TOLERANCE) {
            fault = "has a length of " + Wording.figure(direction.length()) + " instead of 1";
        } else if (degrees > MOST_DEGREES) {
            fault = "points " + Wording.figure(degrees) + " degrees away from the barrel";
        } else {
            return;
        }
        Draft draft = reporter.warning(
                        value, "Direction %s, so the firing spread that others dodge misses the line of fire.", fault)
                .help("Copy numbers 4 to 6 of the firing particle's Transform.");
        barrel.ifPresent(axis ->
                draft.help("Write %s, the direction of the barrel.", text(axis)).unsafeFix(value, text(axis)));
    }

    private static String text(Muzzle.Triple vector) {
        return Stream.of(vector.forward(), vector.left(), vector.up())
                .map(part -> Wording.figure(Math.round(part * THOUSANDTHS) / THOUSANDTHS))
                .collect(Collectors.joining(" "));
    }
}

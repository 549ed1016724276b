package aiprof.validators.rules.weapons;

import aiprof.model.profile.particle.Particle;
import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.Weapon;
import aiprof.model.value.FloatValue;
import aiprof.model.workspace.Workspace;
import aiprof.validators.facts.FiringModes;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.Rule;

/** Reports weapon fire that no AI dodges in the unpatched game. */
public final class NotDodged implements Rule {

    @Override
    public String id() {
        return "not-dodged";
    }

    @Override
    public void check(Workspace workspace, Reporter reporter) {
        for (Weapon weapon : workspace.profiles(Weapon.class)) {
            FiringModes.primary(weapon)
                    .map(FiringMode::fireSpreadLength)
                    .filter(length -> length.isAtMost(0))
                    .ifPresent(length -> reporter.note(
                                    length, "FireSpreadLength is %s, so no AI dodges the fire of %s.", length, weapon)
                            .help("If they should, write the length of the cone that they avoid."));
        }
        for (Particle particle : workspace.profiles(Particle.class)) {
            FloatValue radius = particle.options().aiDodgeRadius();
            if (radius.isAbove(0)) {
                reporter.note(
                                radius,
                                "AIDodgeRadius %s works only on a patched engine. The original measures it from the world's origin, so no AI dodges this projectile.",
                                radius)
                        .help("Give the weapon a FireSpreadLength too, which works on every engine.");
            }
        }
    }
}

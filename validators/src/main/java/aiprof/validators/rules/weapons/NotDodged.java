package aiprof.validators.rules.weapons;

import aiprof.model.field.FloatValue;
import aiprof.model.profile.particle.ParticleClass;
import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import aiprof.validators.rule.facts.UsableFiringModes;

/** Reports weapon fire that no AI dodges in the unpatched game. */
public final class NotDodged implements Rule {
    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        for (WeaponClass weapon : workspace.profiles(WeaponClass.class)) {
            UsableFiringModes.primary(weapon)
                    .map(FiringMode::fireSpreadLength)
                    .filter(length -> length.isAtMost(0))
                    .ifPresent(length -> collector
                            .note(length, "FireSpreadLength is %s, so no AI dodges the fire of %s.", length, weapon)
                            .help("If they should, write the length of the cone that they avoid."));
        }
        for (ParticleClass particle : workspace.profiles(ParticleClass.class)) {
            FloatValue radius = particle.options().aiDodgeRadius();
            if (radius.isAbove(0)) {
                collector
                        .note(
                                radius,
                                "AIDodgeRadius %s works only on a patched engine. The original measures it from the world's origin, so no AI dodges this projectile.",
                                radius)
                        .help("Give the weapon a FireSpreadLength too, which works on every engine.");
            }
        }
    }
}

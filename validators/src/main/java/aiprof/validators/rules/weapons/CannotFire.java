package aiprof.validators.rules.weapons;

import aiprof.model.field.Located;
import aiprof.model.mechanics.weapon.FiringModeParticles;
import aiprof.model.profile.game.WeaponFlag;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.profile.weapon.WeaponParticle;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.facts.UsableFiringModes;

/** A weapon with no firing mode, no ammunition, or nothing that spends it. */
public final class CannotFire extends ProfileRule<WeaponClass> {
    @Override
    protected void check(WeaponClass weapon, ReferenceScope scope, FindingCollector collector) {
        if (weapon.firingModeCount().isAtMost(0)) {
            collector
                    .warning(
                            weapon.firingModeCount(),
                            "FiringModeCount is %s, so no AI can fire %s.",
                            weapon.firingModeCount(),
                            weapon)
                    .help("Write 1, and fill in the first AIFiringMode.");
            return;
        }
        if (weapon.maxShots().isAtMost(0)) {
            collector
                    .warning(weapon.maxShots(), "MaxShots is %s, so %s is always empty.", weapon.maxShots(), weapon)
                    .help("Write the ammunition of a full clip.");
        }
        boolean known = weapon.node().child("Particles").isPresent()
                && weapon.particles().stream()
                        .allMatch(particle -> particle.usedAmmo().isKnown()
                                && (particle.triggeredBy().isKnown()
                                        || particle.usedAmmo().is(0)));
        int modes = weapon.flags().has(WeaponFlag.SecondaryFire)
                ? UsableFiringModes.inUse(weapon).size()
                : 1;
        for (int mode = 0; known && mode < modes; mode++) {
            if (FiringModeParticles.attachment(weapon, mode).isEmpty()) {
                collector
                        .warning(
                                culprit(weapon, mode),
                                "No particle in use has UsedAmmo above 0 and TriggeredBy %s, so the %s fire of %s does nothing.",
                                mode,
                                mode == 0 ? "primary" : "secondary",
                                weapon)
                        .help(
                                "Give the firing particle UsedAmmo 1 and TriggeredBy %s, and count it in ParticleCount.",
                                mode);
            }
        }
    }

    private static Located culprit(WeaponClass weapon, int mode) {
        if (weapon.particleCount().isAtMost(0)) {
            return weapon.particleCount();
        }
        return weapon.particles().stream()
                .limit(weapon.particleCount().or(Integer.MAX_VALUE))
                .filter(particle -> particle.triggeredBy().is(mode))
                .<Located>map(WeaponParticle::usedAmmo)
                .findFirst()
                .orElse(() -> weapon.node().child("Particles"));
    }
}

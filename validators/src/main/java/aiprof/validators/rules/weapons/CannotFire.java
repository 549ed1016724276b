package aiprof.validators.rules.weapons;

import aiprof.model.game.WeaponFlag;
import aiprof.model.profile.weapon.Weapon;
import aiprof.model.profile.weapon.WeaponParticle;
import aiprof.model.tree.Located;
import aiprof.model.weapon.Firing;
import aiprof.model.workspace.Scope;
import aiprof.validators.facts.FiringModes;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.Reporter;

/** A weapon with no firing mode, no ammunition, or nothing that spends it. */
public final class CannotFire extends ProfileRule<Weapon> {

    public CannotFire() {
        super("cannot-fire", Weapon.class);
    }

    @Override
    protected void check(Weapon weapon, Scope scope, Reporter reporter) {
        if (weapon.firingModeCount().isAtMost(0)) {
            reporter.warning(
                            weapon.firingModeCount(),
                            "FiringModeCount is %s, so no AI can fire %s.",
                            weapon.firingModeCount(),
                            weapon)
                    .help("Write 1, and fill in the first AIFiringMode.");
            return;
        }
        if (weapon.maxShots().isAtMost(0)) {
            reporter.warning(weapon.maxShots(), "MaxShots is %s, so %s is always empty.", weapon.maxShots(), weapon)
                    .help("Write the ammunition of a full clip.");
        }
        boolean known = weapon.node().child("Particles").isPresent()
                && weapon.particles().stream()
                        .allMatch(particle -> particle.usedAmmo().isKnown()
                                && (particle.triggeredBy().isKnown()
                                        || particle.usedAmmo().is(0)));
        int modes = weapon.flags().has(WeaponFlag.SecondaryFire)
                ? FiringModes.inUse(weapon).size()
                : 1;
        for (int mode = 0; known && mode < modes; mode++) {
            if (Firing.attachment(weapon, mode).isEmpty()) {
                reporter.warning(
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

    private static Located culprit(Weapon weapon, int mode) {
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

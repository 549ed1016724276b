package aiprof.validators.rules.weapons;

import aiprof.model.field.IntValue;
import aiprof.model.mechanics.weapon.FiringModeParticles;
import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.profile.weapon.WeaponParticle;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.FiringModeRule;

/** Reports a clip size that is not a multiple of the ammunition used per shot. */
public final class ClipRemainder extends FiringModeRule {
    @Override
    protected void check(FiringMode mode, WeaponClass weapon, FindingCollector collector) {
        IntValue clip = weapon.maxShots();
        FiringModeParticles.attachment(weapon, mode.node().index())
                .map(WeaponParticle::usedAmmo)
                .filter(used -> clip.isAbove(0) && clip.get() % used.get() != 0)
                .ifPresent(used -> collector
                        .warning(
                                clip,
                                "MaxShots %s is not a multiple of the %s that a shot uses. With the last %s, the weapon either never runs out or dry-fires for ever.",
                                clip,
                                used,
                                clip.get() % used.get())
                        .alsoAt(used, "used by each shot")
                        .help("Write a multiple of %s, such as %s.", used, (clip.get() / used.get() + 1) * used.get()));
    }
}

package aiprof.validators.rules.characters;

import aiprof.model.field.IntValue;
import aiprof.model.mechanics.fighter.CharacterWithProfiles;
import aiprof.model.profile.game.SpawnFlag;
import aiprof.model.profile.game.WeaponFlag;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.validators.rule.CharacterRule;
import aiprof.validators.rule.FindingCollector;
import java.util.Optional;

/** Reports a character that starts with an empty gun and no clips. */
public final class StartsEmpty extends CharacterRule {
    @Override
    protected void check(CharacterWithProfiles loadout, FindingCollector collector) {
        CharacterSpawn spawn = loadout.spawn();
        IntValue percentage = spawn.ammoPercentage();
        Optional<WeaponClass> weapon = loadout.weapon().found();
        double load = percentage.orNaN()
                * weapon.map(WeaponClass::maxShots)
                        .filter(clip -> clip.isAbove(0))
                        .map(IntValue::orNaN)
                        .orElse(100.0)
                / 100;
        boolean mayUseAmmo =
                weapon.filter(known -> known.flags().has(WeaponFlag.UsesCells)).isEmpty();
        boolean mayUseCells = weapon.filter(known -> known.flags().lacks(WeaponFlag.UsesCells))
                .isEmpty();
        boolean noClips = (!mayUseAmmo || spawn.inventory().ammo().use().is(0))
                && (!mayUseCells || spawn.inventory().energyCell().use().is(0));
        if (spawn.weaponName().isPresent()
                && load >= 0
                && load < 1
                && noClips
                && !spawn.flags().has(SpawnFlag.InfiniteAmmo)) {
            collector
                    .warning(
                            percentage,
                            "%s has AmmoPercentage %s and no clips for its weapon, so it starts as if it were unarmed.",
                            spawn,
                            percentage)
                    .help(
                            "Write 100 for a full gun, or give it clips in Inventory/%s/Use.",
                            mayUseAmmo ? "Ammo" : "EnergyCell");
        }
    }
}

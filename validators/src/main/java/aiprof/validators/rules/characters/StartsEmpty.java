package aiprof.validators.rules.characters;

import aiprof.model.game.SpawnFlag;
import aiprof.model.game.WeaponFlag;
import aiprof.model.profile.spawn.Spawn;
import aiprof.model.profile.weapon.Weapon;
import aiprof.model.value.IntValue;
import aiprof.validators.facts.Loadout;
import aiprof.validators.rule.CharacterRule;
import aiprof.validators.rule.Reporter;
import java.util.Optional;

/** Reports a character that starts with an empty gun and no clips. */
public final class StartsEmpty extends CharacterRule {

    public StartsEmpty() {
        super("starts-empty");
    }

    @Override
    protected void check(Loadout loadout, Reporter reporter) {
        Spawn spawn = loadout.spawn();
        IntValue percentage = spawn.ammoPercentage();
        Optional<Weapon> weapon = loadout.weapon().found();
        double load = percentage.orNaN()
                * weapon.map(Weapon::maxShots)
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
            reporter.warning(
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

package aiprof.validators.rules.characters;

import aiprof.model.mechanics.fighter.CharacterWithProfiles;
import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.game.SpawnFlag;
import aiprof.model.profile.game.WeaponFlag;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.profile.spawn.InventoryAmount;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;

/** Reports a character with spare clips whose class has no animation to load them with. */
public final class NeverReloads implements Rule {
    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        for (CharacterWithProfiles loadout : CharacterWithProfiles.all(workspace)) {
            CharacterClass character = loadout.character().found().orElse(null);
            WeaponClass weapon = loadout.weapon().found().orElse(null);
            if (character == null || weapon == null || !wouldReload(loadout.spawn(), weapon)) {
                continue;
            }
            AnimationLibrary library = AnimationLibrary.asSeenBySet(workspace, character);
            if (library.isComplete()
                    && weapon.reloadAnimationType().isKnown()
                    && library.reload(weapon).isEmpty()) {
                collector
                        .warning(
                                loadout.spawn().weapon(),
                                "The class %s has no %s animation, so it never reloads %s, and its spare clips go unused.",
                                character,
                                weapon.reloadAnimationType(),
                                weapon)
                        .alsoAt(weapon.reloadAnimationType(), "the animation that it needs")
                        .help(
                                "Add a TRAM of that Type from Standing, in a %s variant, to the class's set. Or give the character InfiniteAmmo, or no clips.",
                                weapon.flags().has(WeaponFlag.TwoHanded) ? "rifle" : "pistol")
                        .oncePerFile();
            }
        }
    }

    private static boolean wouldReload(CharacterSpawn spawn, WeaponClass weapon) {
        InventoryAmount clips = weapon.flags().has(WeaponFlag.UsesCells)
                ? spawn.inventory().energyCell()
                : spawn.inventory().ammo();
        return clips.use().isAbove(0)
                && spawn.flags().lacks(SpawnFlag.InfiniteAmmo)
                && weapon.flags().lacks(WeaponFlag.BarabbasWeapon);
    }
}

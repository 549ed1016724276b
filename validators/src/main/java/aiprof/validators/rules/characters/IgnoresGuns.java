package aiprof.validators.rules.characters;

import aiprof.model.mechanics.fighter.CharacterWithProfiles;
import aiprof.model.profile.game.SpawnFlag;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.validators.rule.CharacterRule;
import aiprof.validators.rule.FindingCollector;

/** An AI with infinite ammunition picks up only Barabas's gun. */
public final class IgnoresGuns extends CharacterRule {
    @Override
    protected void check(CharacterWithProfiles loadout, FindingCollector collector) {
        CharacterSpawn spawn = loadout.spawn();
        if (spawn.flags().has(SpawnFlag.InfiniteAmmo) && loadout.isUnarmed()) {
            loadout.character()
                    .found()
                    .map(character -> character.ai().goForGunChance())
                    .filter(chance -> chance.isAbove(0))
                    .ifPresent(chance -> collector
                            .note(
                                    spawn.flags(),
                                    "An unarmed AI with InfiniteAmmo picks up no ordinary gun, only one with the flag BarabbasWeapon.")
                            .alsoAt(chance, "its class would go for guns")
                            .help("Remove InfiniteAmmo, or give it a weapon from the start.")
                            .oncePerFile());
        }
    }
}

package aiprof.validators.rules.characters;

import aiprof.model.field.IntValue;
import aiprof.model.mechanics.fighter.CharacterWithProfiles;
import aiprof.model.profile.game.SpawnFlag;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.validators.rule.CharacterRule;
import aiprof.validators.rule.FindingCollector;

/** A combatant that deliberately has no melee profile. */
public final class NoMeleeProfile extends CharacterRule {
    @Override
    protected void check(CharacterWithProfiles loadout, FindingCollector collector) {
        CharacterSpawn spawn = loadout.spawn();
        IntValue id = spawn.profileIds().meleeId();
        if (id.is(CharacterWithProfiles.NO_MELEE)
                && !spawn.flags().has(SpawnFlag.NonCombatant)
                && AttackAbilities.of(loadout)
                        .filter(AttackAbilities::isHarmless)
                        .isEmpty()) {
            collector
                    .note(
                            id,
                            "With MeleeId -1 a character cannot fight hand to hand or block. Where a melee override applies, it stands idle with its gun lowered.")
                    .help("Give it a melee profile, unless it should be helpless up close.")
                    .oncePerFile();
        }
    }
}

package aiprof.validators.rules.characters;

import aiprof.model.game.SpawnFlag;
import aiprof.model.profile.spawn.Spawn;
import aiprof.model.value.IntValue;
import aiprof.validators.facts.Loadout;
import aiprof.validators.rule.CharacterRule;
import aiprof.validators.rule.Reporter;

/** A combatant that deliberately has no melee profile. */
public final class NoMeleeProfile extends CharacterRule {

    public NoMeleeProfile() {
        super("no-melee-profile");
    }

    @Override
    protected void check(Loadout loadout, Reporter reporter) {
        Spawn spawn = loadout.spawn();
        IntValue id = spawn.profileIds().meleeId();
        if (id.is(Loadout.NO_MELEE)
                && !spawn.flags().has(SpawnFlag.NonCombatant)
                && Abilities.of(loadout).filter(Abilities::isHarmless).isEmpty()) {
            reporter.note(
                            id,
                            "With MeleeId -1 a character cannot fight hand to hand or block. Where a melee override applies, it stands idle with its gun lowered.")
                    .help("Give it a melee profile, unless it should be helpless up close.")
                    .oncePerFile();
        }
    }
}

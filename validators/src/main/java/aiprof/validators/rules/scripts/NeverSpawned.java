package aiprof.validators.rules.scripts;

import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.game.SpawnFlag;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;

/** A character that waits for a script, and that no script spawns. */
final class NeverSpawned implements Rule {

    @Override
    public String id() {
        return "never-spawned";
    }

    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        LevelWithAllScripts.forEachObject(workspace, ProfileKind.CHAR, (object, level) -> {
            CharacterSpawn character = (CharacterSpawn) object.profile();
            if (character.flags().has(SpawnFlag.NotInitiallyPresent)
                    && !character.isPlayer()
                    && character.name().isKnown()
                    && !level.mayName(object.name(), LevelWithAllScripts.Purpose.SPAWN)) {
                collector
                        .note(
                                character.flags(),
                                "%s is NotInitiallyPresent, and no ai2_spawn names it, so it never appears.",
                                character)
                        .help("Spawn it in one of the level's scripts, or remove the flag.");
            }
        });
    }
}

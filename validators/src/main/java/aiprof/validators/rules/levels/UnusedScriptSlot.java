package aiprof.validators.rules.levels;

import aiprof.model.profile.game.SpawnFlag;
import aiprof.model.profile.spawn.CharacterEventFunctions;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;

/** A character's script function that its event never calls. */
public final class UnusedScriptSlot extends ProfileRule<CharacterSpawn> {
    @Override
    protected void check(CharacterSpawn spawn, ReferenceScope scope, FindingCollector collector) {

        CharacterEventFunctions scripts = spawn.scripts();
        if (scripts.noPath().given().isPresent()) {
            collector
                    .note(scripts.noPath(), "The game never calls a NoPath function.")
                    .help("Leave it empty.")
                    .oncePerFile();
        }
        if (scripts.alarm().given().isPresent() && spawn.alarmGroups().is(0)) {
            collector
                    .warning(
                            scripts.alarm(),
                            "The Alarm function is called when %s hears an alarm of its groups, and it is in none.",
                            spawn)
                    .alsoAt(spawn.alarmGroups(), "no group")
                    .help("Set a bit of AlarmGroups: 1 for group 0, 2 for group 1, 4 for group 2.");
        }
        if (scripts.die().given().isPresent() && spawn.flags().has(SpawnFlag.Unkillable)) {
            collector
                    .note(
                            scripts.die(),
                            "%s is Unkillable, so no fight calls its Die function until a script makes it killable.",
                            spawn)
                    .help("Put the function in Defeated.");
        }
    }
}

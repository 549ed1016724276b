package aiprof.model.mechanics.fighter;

import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.ScriptFolder;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import java.util.List;
import java.util.Optional;

/**
 * What a level's scripts do to one character.
 *
 * @param applied what they surely do as it spawns, and a fight can follow, in order
 * @param others every other command or assignment that changes it
 * @param missingSpawnFunction the name of its Spawn function, if no supplied script defines that
 */
public record ScriptedCharacterChanges(
        List<Change> applied, List<SourceRange> others, Optional<String> missingSpawnFunction) {
    public static final ScriptedCharacterChanges NONE =
            new ScriptedCharacterChanges(List.of(), List.of(), Optional.empty());

    /** What a fight can take from a script. */
    public enum Aspect {
        HEALTH,
        WEAPON,
        TEAM,
        ALERT,
        SHIELD,
        AMMO,
        CELLS,
        BOSS_SHIELD,
        BLIND,
        DEAF,
        UNKILLABLE,
        NON_COMBATANT;

        boolean isSwitch() {
            return compareTo(BLIND) >= 0;
        }
    }

    /** One command's effect. Its value is a name, a number, 1 or 0 for a switch, or empty for full health. */
    public record Change(Aspect aspect, String value, SourceRange call) {}

    /** Those of a character in a file of the workspace. */
    public static ScriptedCharacterChanges of(Workspace workspace, WorkspaceEntry list, CharacterSpawn character) {
        List<ScriptFolder> folders = workspace.scripts().of(list);
        return folders.isEmpty()
                ? new ScriptedCharacterChanges(
                        List.of(), List.of(), character.scripts().spawn().given())
                : new ScriptedChangeFinder(folders.get(0), character).find();
    }

    /** The last value that is given to an aspect. */
    private Optional<String> valueOf(Aspect aspect) {
        return applied.stream()
                .filter(change -> change.aspect == aspect)
                .map(Change::value)
                .reduce((earlier, later) -> later);
    }

    /** The health that a script sets, which no difficulty changes. */
    public Optional<Integer> health() {
        return valueOf(Aspect.HEALTH).filter(value -> !value.isEmpty()).map(Integer::valueOf);
    }

    public boolean turnsOn(Aspect aspect) {
        return valueOf(aspect).equals(Optional.of("1"));
    }

    /** The applied changes without their places, which is equal for characters that scripts treat alike. */
    public List<String> effects() {
        return applied.stream()
                .map(change -> change.aspect + "=" + change.value)
                .toList();
    }
}

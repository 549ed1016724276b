package aiprof.model.mechanics.fighter;

import aiprof.model.field.Located;
import aiprof.model.profile.game.Team;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The side that the player starts a level on. */
public final class PlayerTeamFinder {
    private record Known(Map<WorkspaceEntry, Team> byFile) {}

    private PlayerTeamFinder() {}

    /** That of the player in the level of a profile; Konoko's own if no player was supplied. */
    public static Team around(Located profile, Workspace workspace) {
        Map<WorkspaceEntry, Team> known = workspace
                .shared(Known.class, () -> new Known(new ConcurrentHashMap<>()))
                .byFile();
        return workspace
                .entryOf(profile)
                .map(entry -> known.computeIfAbsent(
                        entry,
                        unused -> workspace.scopeOf(entry).objects(CharacterSpawn.class).stream()
                                .filter(CharacterSpawn::isPlayer)
                                .flatMap(player -> player.team().constant().stream())
                                .findFirst()
                                .orElse(Team.Konoko)))
                .orElse(Team.Konoko);
    }
}

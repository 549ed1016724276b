package aiprof.validators.facts;

import aiprof.model.bind.Profile;
import aiprof.model.profile.Kind;
import aiprof.model.tree.Located;
import aiprof.model.workspace.Scope;
import aiprof.model.workspace.Workspace;
import java.util.List;

/** The base game's profiles that the mod does not replace. */
public final class GameProfiles {
    private GameProfiles() {}

    /** The unreplaced base game profiles of a kind that is stored one profile per file. */
    public static <T extends Profile> List<T> of(Workspace workspace, Class<T> model) {
        Scope game = workspace.scope();
        List<String> names = workspace.hasBase() ? game.names(Kind.of(model)) : List.of();
        return names.stream()
                .flatMap(name -> game.named(model, name).found().stream())
                .filter(profile -> !isInMod(workspace, profile))
                .toList();
    }

    public static boolean isInMod(Workspace workspace, Located located) {
        return workspace.entryOf(located).filter(entry -> !entry.isBase()).isPresent();
    }
}

package aiprof.validators.rule.facts;

import aiprof.model.field.Located;
import aiprof.model.field.Profile;
import aiprof.model.profile.ProfileKind;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The base game's profiles that the mod does not replace. */
public final class UnreplacedBaseProfiles {
    private final Map<Class<?>, List<? extends Profile>> byModel = new ConcurrentHashMap<>();

    private UnreplacedBaseProfiles() {}

    /** The unreplaced base game profiles of a kind that is stored one profile per file. */
    public static <T extends Profile> List<T> of(Workspace workspace, Class<T> model) {
        return workspace
                .shared(UnreplacedBaseProfiles.class, UnreplacedBaseProfiles::new)
                .byModel
                .computeIfAbsent(model, unused -> read(workspace, model))
                .stream()
                .map(model::cast)
                .toList();
    }

    private static <T extends Profile> List<T> read(Workspace workspace, Class<T> model) {
        ReferenceScope game = workspace.scope();
        List<String> names = workspace.hasBase() ? game.names(ProfileKind.of(model)) : List.of();
        return names.stream()
                .flatMap(name -> game.named(model, name).found().stream())
                .filter(profile -> !isInMod(workspace, profile))
                .toList();
    }

    public static boolean isInMod(Workspace workspace, Located located) {
        return workspace.entryOf(located).filter(entry -> !entry.isBase()).isPresent();
    }
}

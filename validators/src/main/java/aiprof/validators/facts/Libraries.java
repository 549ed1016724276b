package aiprof.validators.facts;

import aiprof.model.moves.AnimationLibrary;
import aiprof.model.profile.animation.AnimationSet;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.workspace.Workspace;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The animations of each set, indexed once. */
public final class Libraries {
    private final Map<AnimationSet, AnimationLibrary> bySet = new ConcurrentHashMap<>();

    private Libraries() {}

    public static AnimationLibrary of(Workspace workspace, AnimationSet set) {
        return workspace
                .shared(Libraries.class, Libraries::new)
                .bySet
                .computeIfAbsent(set, unused -> AnimationLibrary.of(set, workspace.scopeOf(set)));
    }

    public static AnimationLibrary of(Workspace workspace, CharacterClass character) {
        return workspace
                .scopeOf(character)
                .follow(character.animations(), AnimationSet.class)
                .found()
                .map(set -> of(workspace, set))
                .orElse(AnimationLibrary.UNKNOWN);
    }

    /** Keeps, for the next state of a workspace, the libraries of the mod's sets whose resources a change did not reach. */
    public static void carryOver(Workspace before, Workspace after, Set<String> reached) {
        Map<AnimationSet, AnimationLibrary> kept = after.shared(Libraries.class, Libraries::new).bySet;
        before.shared(Libraries.class, Libraries::new).bySet.forEach((set, library) -> {
            if (GameProfiles.isInMod(after, set) && !reached.contains(set.node().resource())) {
                kept.put(set, library);
            }
        });
    }
}

package aiprof.validators.rule.facts;

import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.profile.animation.AnimationSet;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.workspace.Workspace;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Caches the indexed animations of each animation set. */
public final class AnimationLibraryCache {
    private final Map<AnimationSet, AnimationLibrary> bySet = new ConcurrentHashMap<>();

    private AnimationLibraryCache() {}

    public static AnimationLibrary of(Workspace workspace, AnimationSet set) {
        return workspace
                .shared(AnimationLibraryCache.class, AnimationLibraryCache::new)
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

    /**
     * Copies to the updated workspace the cached libraries of the mod's animation sets that a change did not affect.
     */
    public static void carryOver(Workspace before, Workspace after, Set<String> reached) {
        Map<AnimationSet, AnimationLibrary> kept =
                after.shared(AnimationLibraryCache.class, AnimationLibraryCache::new).bySet;
        before.shared(AnimationLibraryCache.class, AnimationLibraryCache::new)
                .bySet
                .forEach((set, library) -> {
                    if (UnreplacedBaseProfiles.isInMod(after, set)
                            && !reached.contains(set.node().resource())) {
                        kept.put(set, library);
                    }
                });
    }
}

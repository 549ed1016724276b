package aiprof.validators.facts;

import aiprof.model.moves.AnimationLibrary;
import aiprof.model.profile.animation.AnimationSet;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.workspace.Workspace;
import java.util.Map;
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
}

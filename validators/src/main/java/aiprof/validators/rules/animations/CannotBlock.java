package aiprof.validators.rules.animations;

import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.profile.animation.AnimationSet;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.game.AnimationState;
import aiprof.model.profile.game.AnimationType;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** An animation set with no standing block. */
public final class CannotBlock implements Rule {
    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        Set<AnimationSet> used = new HashSet<>();
        for (CharacterClass character : workspace.profiles(CharacterClass.class)) {
            workspace
                    .scopeOf(character)
                    .follow(character.animations(), AnimationSet.class)
                    .found()
                    .ifPresent(used::add);
        }
        List<AnimationSet> sets = workspace.profiles(AnimationSet.class);
        Set<AnimationSet> parents =
                sets.stream().flatMap(set -> parentOf(set, workspace).stream()).collect(Collectors.toSet());
        // A set that is only a parent may leave the block to its children.
        Set<AnimationSet> lacking = sets.stream()
                .filter(set -> (used.contains(set) || !parents.contains(set))
                        && !set.entries().isEmpty())
                .filter(set -> AnimationLibrary.asSeenBySet(workspace, set)
                        .lacks(AnimationType.Block, AnimationState.Standing))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        for (AnimationSet set : lacking) {
            if (parentOf(set, workspace).filter(lacking::contains).isEmpty()) {
                collector
                        .warning(
                                set,
                                "Neither %s nor a parent of it has a Block animation from Standing, so its classes cannot block.",
                                set)
                        .help("Add a TRAM with Type Block, FromState Standing and the flag BlockHigh.");
            }
        }
    }

    private static Optional<AnimationSet> parentOf(AnimationSet set, Workspace workspace) {
        return workspace
                .scopeOf(set)
                .follow(set.parentCollection(), AnimationSet.class)
                .found();
    }
}

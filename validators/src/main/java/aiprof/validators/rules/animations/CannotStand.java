package aiprof.validators.rules.animations;

import aiprof.model.field.Located;
import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.animation.AnimationSet;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.game.AnimationState;
import aiprof.model.profile.game.AnimationType;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import aiprof.validators.rule.facts.UnreplacedBaseProfiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reports a class whose animations include none for standing still. */
public final class CannotStand implements Rule {
    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        for (CharacterClass character : workspace.profiles(CharacterClass.class)) {
            if (lacksStand(workspace, character)) {
                report(character.animations(), character, collector);
            }
        }
        if (workspace.holds(ProfileKind.TRAC) || workspace.holds(ProfileKind.TRAM)) {
            for (CharacterClass character : UnreplacedBaseProfiles.of(workspace, CharacterClass.class)) {
                if (lacksStand(workspace, character)) {
                    blamedInMod(workspace, character).ifPresent(culprit -> report(culprit, character, collector));
                }
            }
        }
    }

    private static boolean lacksStand(Workspace workspace, CharacterClass character) {
        return AnimationLibrary.asSeenBySet(workspace, character).lacks(AnimationType.Stand, AnimationState.Standing);
    }

    /** The mod's copy of the animation that the game's class stood with, or else of its set or a parent. */
    private static Optional<Located> blamedInMod(Workspace workspace, CharacterClass character) {
        ReferenceScope scope = workspace.scopeOf(character);
        Animation original = AnimationLibrary.of(character, workspace.game().scope())
                .find(AnimationType.Stand, AnimationState.Standing)
                .orElse(null);
        if (original == null) {
            return Optional.empty();
        }
        List<Located> suspects = new ArrayList<>();
        scope.resource(Animation.class, original.node().resource())
                .found()
                .ifPresent(copy -> suspects.add(copy.lookup()));
        Optional<AnimationSet> set =
                scope.follow(character.animations(), AnimationSet.class).found();
        while (set.isPresent() && !suspects.contains(set.get())) {
            suspects.add(set.get());
            set = scope.follow(set.get().parentCollection(), AnimationSet.class).found();
        }
        return suspects.stream()
                .filter(suspect -> UnreplacedBaseProfiles.isInMod(workspace, suspect))
                .findFirst();
    }

    private static void report(Located culprit, CharacterClass character, FindingCollector collector) {
        collector
                .crash(
                        culprit,
                        "The set %s and its parents have no Stand animation from Standing. The game crashes when a character that uses them becomes active.",
                        EnglishWords.quote(character.animations().toString()))
                .help("List a TRAM with Type Stand and FromState Standing, or give the set a parent that has one.");
    }
}

package aiprof.validators.rules.animations;

import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.embedded.ImpactTable;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import aiprof.validators.rule.facts.UnreplacedBaseProfiles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reports an animation's impact effect that is missing from the impact table of a class that plays it. */
public final class UnlistedImpact implements Rule {
    private static final int MOST_NAMED = 3;

    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        List<CharacterClass> classes = new ArrayList<>(workspace.profiles(CharacterClass.class));
        if (workspace.holds(ProfileKind.TRAM)) {
            classes.addAll(UnreplacedBaseProfiles.of(workspace, CharacterClass.class));
        }
        Map<Animation, List<String>> lackingClasses = new LinkedHashMap<>();
        for (CharacterClass character : classes) {
            Map<Boolean, List<Animation>> inMod = unlisted(workspace, character)
                    .collect(Collectors.partitioningBy(
                            animation -> UnreplacedBaseProfiles.isInMod(workspace, animation)));
            inMod.getOrDefault(true, List.of())
                    .forEach(animation -> lackingClasses
                            .computeIfAbsent(animation, unused -> new ArrayList<>())
                            .add(EnglishWords.quote(character.displayName())));
            List<String> impacts = inMod.getOrDefault(false, List.of()).stream()
                    .map(animation -> EnglishWords.quote(animation.impact().or("")))
                    .distinct()
                    .toList();
            if (!impacts.isEmpty() && UnreplacedBaseProfiles.isInMod(workspace, character)) {
                collector
                        .note(
                                character.impactTable(),
                                "The impact table of %s lacks %s, so the blows that name one have no impact effect.",
                                character,
                                EnglishWords.shortList(impacts, "and", MOST_NAMED))
                        .help("Add an ONIAImpact for each.");
            }
        }
        lackingClasses.forEach((animation, names) -> collector
                .note(
                        animation.impact(),
                        "Impact %s is not in the impact table of %s, so the blow has no impact effect there.",
                        EnglishWords.quote(animation.impact().or("")),
                        EnglishWords.shortList(names, "or", MOST_NAMED))
                .help("Add an ONIAImpact with that Name to the class's ONIA, or use a name that it has."));
    }

    private static Stream<Animation> unlisted(Workspace workspace, CharacterClass character) {
        ImpactTable table = workspace
                .scopeOf(character)
                .follow(character.impactTable(), ImpactTable.class)
                .found()
                .orElse(null);
        if (table == null
                || !table.impacts().stream().allMatch(impact -> impact.name().isKnown())) {
            return Stream.empty();
        }
        Set<String> listed =
                table.impacts().stream().map(impact -> impact.name().or("")).collect(Collectors.toSet());
        return AnimationLibrary.asSeenBySet(workspace, character).withImpact(name -> !listed.contains(name));
    }
}

package aiprof.validators.rules.animations;

import aiprof.model.field.TextValue;
import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.animation.AnimationParticle;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.embedded.ParticleTable;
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

/** Reports a particle of one of the mod's animations that is missing from the particle table of a class that plays it. */
public final class UnlistedParticle implements Rule {
    private static final int MOST_NAMED = 3;

    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        if (!workspace.holds(ProfileKind.TRAM)) {
            return;
        }
        Map<TextValue, List<String>> lackingClasses = new LinkedHashMap<>();
        Stream.concat(
                        workspace.profiles(CharacterClass.class).stream(),
                        UnreplacedBaseProfiles.of(workspace, CharacterClass.class).stream())
                .forEach(character -> unlisted(workspace, character)
                        .forEach(name -> lackingClasses
                                .computeIfAbsent(name, unused -> new ArrayList<>())
                                .add(EnglishWords.quote(character.displayName()))));
        lackingClasses.forEach(
                (name, classes) -> collector
                        .note(
                                name,
                                "The particle %s is not in the particle table of %s, so the animation plays without it there, and the game prints a console line.",
                                EnglishWords.quote(name.or("")),
                                EnglishWords.shortList(classes, "or", MOST_NAMED))
                        .help(
                                "Add an ONCPParticle with that Name to the class's ONCP, or use a name that it has. Letter case counts."));
    }

    private static Stream<TextValue> unlisted(Workspace workspace, CharacterClass character) {
        ParticleTable table = workspace
                .scopeOf(character)
                .follow(character.particles(), ParticleTable.class)
                .found()
                .orElse(null);
        if (table == null
                || !table.particles().stream()
                        .allMatch(particle -> particle.name().isKnown())) {
            return Stream.empty();
        }
        Set<String> listed = table.particles().stream()
                .map(particle -> particle.name().or(""))
                .collect(Collectors.toSet());
        return AnimationLibrary.asSeenBySet(workspace, character)
                .withParticle(name -> !listed.contains(name))
                .filter(animation -> UnreplacedBaseProfiles.isInMod(workspace, animation))
                .flatMap(animation -> animation.particles().stream())
                .map(AnimationParticle::name)
                .filter(name -> name.isKnown() && !listed.contains(name.or("")));
    }
}

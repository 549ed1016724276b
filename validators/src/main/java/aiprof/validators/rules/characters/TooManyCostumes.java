package aiprof.validators.rules.characters;

import aiprof.model.field.Located;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.game.SpawnFlag;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import aiprof.validators.rule.facts.BaseGameValueFinder;
import aiprof.validators.rule.facts.UnreplacedBaseProfiles;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Reports a variant with more classes than the game can draw a costume from. */
public final class TooManyCostumes implements Rule {
    private static final int LIMIT = 32;

    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        if (workspace.scope().names(ProfileKind.ONCC).size() <= LIMIT) {
            return;
        }
        Set<String> reported = new HashSet<>();
        for (CharacterSpawn spawn : workspace.profiles(CharacterSpawn.class)) {
            for (String variant : crowdedVariants(spawn, workspace)) {
                reported.add(variant);
                report(spawn.flags(), spawn, variant, workspace, collector);
            }
        }
        for (CharacterSpawn spawn : addsClasses(workspace) ? gamesCharacters(workspace) : List.<CharacterSpawn>of()) {
            for (String variant : crowdedVariants(spawn, workspace)) {
                ClassesByVariant.around(spawn, workspace).sharing(variant).stream()
                        .filter(character -> UnreplacedBaseProfiles.isInMod(workspace, character))
                        .findFirst()
                        .filter(character -> reported.add(variant))
                        .ifPresent(character -> report(character.variant(), spawn, variant, workspace, collector));
            }
        }
    }

    /** Whether the mod has a class that the game lacks, or gives one another variant. */
    private static boolean addsClasses(Workspace workspace) {
        BaseGameValueFinder originals = new BaseGameValueFinder(workspace);
        return workspace.profiles(CharacterClass.class).stream()
                .anyMatch(character -> workspace
                                .entryOf(character)
                                .flatMap(workspace::baseCopyOf)
                                .isEmpty()
                        || originals.ifEdited(character.variant()).isPresent());
    }

    private static List<CharacterSpawn> gamesCharacters(Workspace workspace) {
        String list = ProfileKind.CHAR.collectionName();
        return workspace.baseEntries().stream()
                .filter(entry -> entry.name().equals(list)
                        && workspace
                                .scopeOf(entry)
                                .entry(list)
                                .filter(entry::equals)
                                .isPresent())
                .flatMap(entry -> workspace.open(entry).profiles(CharacterSpawn.class).stream())
                .toList();
    }

    private static List<String> crowdedVariants(CharacterSpawn spawn, Workspace workspace) {
        boolean upgrades = spawn.flags().has(SpawnFlag.UpgradeDifficulty);
        if (!upgrades && !spawn.flags().has(SpawnFlag.RandomCostume)) {
            return List.of();
        }
        ClassesByVariant costumes = ClassesByVariant.around(spawn, workspace);
        return costumes.variantOf(spawn).stream()
                .flatMap(variant -> upgrades
                        ? Stream.of(variant.characterClass(), variant.characterClassHard())
                        : Stream.of(variant.characterClass()))
                .flatMap(text -> text.given().stream())
                .distinct()
                .filter(variant -> costumes.sharing(variant).size() > LIMIT)
                .toList();
    }

    private static void report(
            Located culprit, CharacterSpawn spawn, String variant, Workspace workspace, FindingCollector collector) {
        int classes = ClassesByVariant.around(spawn, workspace).sharing(variant).size();
        collector
                .crash(
                        culprit,
                        "%s classes share the variant %s, and the game draws a costume from a table of 32. A character with RandomCostume or UpgradeDifficulty overruns it as it spawns, which can crash the game.",
                        classes,
                        EnglishWords.quote(variant))
                .alsoAt(spawn.name(), "this character draws from it")
                .help(
                        "Move %s to another variant, or clear those flags.",
                        EnglishWords.count(classes - (long) LIMIT, "class"))
                .oncePerFile();
    }
}

package aiprof.validators.rules.characters;

import aiprof.model.profile.character.CharacterVariant;
import aiprof.model.profile.game.SpawnFlag;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;

/** Reports a character whose upgrade on Hard leads to a variant that no class has. */
public final class NoHardClass implements Rule {
    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        for (CharacterSpawn spawn : workspace.profiles(CharacterSpawn.class)) {
            if (spawn.flags().has(SpawnFlag.UpgradeDifficulty)) {
                ClassesByVariant costumes = ClassesByVariant.around(spawn, workspace);
                costumes.variantOf(spawn)
                        .map(CharacterVariant::characterClassHard)
                        .filter(hard -> costumes.complete()
                                && hard.given().isPresent()
                                && costumes.sharing(hard.or("")).isEmpty())
                        .ifPresent(hard -> collector
                                .warning(
                                        spawn.flags(),
                                        "On Hard, UpgradeDifficulty leads to the variant %s, which no loaded class has. The game prints a console error, and keeps the original class.",
                                        EnglishWords.quote(hard.or("")))
                                .alsoAt(hard, "the variant for Hard")
                                .help("Add a class of that variant, correct CharacterClassHard, or clear the flag.")
                                .oncePerFile());
            }
        }
    }
}

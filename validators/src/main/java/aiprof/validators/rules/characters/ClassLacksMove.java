package aiprof.validators.rules.characters;

import aiprof.model.field.Profile;
import aiprof.model.mechanics.fighter.CharacterWithProfiles;
import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.game.EvadeType;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import aiprof.validators.rule.facts.AnalysedTechnique;
import aiprof.validators.rule.facts.TechniqueFlaw;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Reports moves that a fighter's class lacks. A fighter plays its own class's animations, not those that its melee
 * profile was checked against.
 */
public final class ClassLacksMove implements Rule {
    private static final int MOST_NAMED = 4;

    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        Map<List<Profile>, List<String>> lacking = new HashMap<>();
        for (CharacterWithProfiles loadout : CharacterWithProfiles.all(workspace)) {
            CharacterClass character = loadout.character().found().orElse(null);
            MeleeProfile melee = loadout.melee().found().orElse(null);
            if (character == null
                    || melee == null
                    || melee.characterClass().or("").equals(character.displayName())) {
                continue;
            }
            List<String> moves = lacking.computeIfAbsent(
                    List.of(character, melee), unused -> unplayable(workspace, character, melee));
            if (!moves.isEmpty()) {
                collector
                        .warning(
                                loadout.spawn().profileIds().meleeId(),
                                "The class %s has no animation for %s of the melee profile %s. The AI plans moves that it cannot play.",
                                character,
                                EnglishWords.shortList(moves, "or", MOST_NAMED),
                                melee)
                        .alsoAt(melee.characterClass(), "the moves are checked against this class")
                        .help("Use a melee profile made for this class, or add the animations to its set.")
                        .oncePerFile();
            }
        }
    }

    private static List<String> unplayable(Workspace workspace, CharacterClass character, MeleeProfile melee) {
        AnimationLibrary own = AnimationLibrary.asSeenBySet(workspace, character);
        return AnalysedTechnique.of(melee, workspace.scopeOf(melee)).stream()
                .filter(technique -> technique.flaw() == TechniqueFlaw.NONE)
                .flatMap(technique -> technique.check().validMoves().stream())
                .filter(move -> move.isAttackOrThrow() || move.type() instanceof EvadeType)
                .distinct()
                .filter(own::lacks)
                .map(move -> move.category() + " " + move.type().name())
                .toList();
    }
}

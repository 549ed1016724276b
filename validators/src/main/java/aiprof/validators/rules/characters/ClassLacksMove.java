package aiprof.validators.rules.characters;

import aiprof.model.bind.Profile;
import aiprof.model.game.EvadeType;
import aiprof.model.moves.AnimationLibrary;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.source.Words;
import aiprof.model.workspace.Workspace;
import aiprof.validators.facts.Flaw;
import aiprof.validators.facts.Libraries;
import aiprof.validators.facts.Loadout;
import aiprof.validators.facts.Plan;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.Rule;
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
    public String id() {
        return "class-lacks-move";
    }

    @Override
    public void check(Workspace workspace, Reporter reporter) {
        Map<List<Profile>, List<String>> lacking = new HashMap<>();
        for (Loadout loadout : Loadout.all(workspace)) {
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
                reporter.warning(
                                loadout.spawn().profileIds().meleeId(),
                                "The class %s has no animation for %s of the melee profile %s. The AI plans moves that it cannot play.",
                                character,
                                Words.shortList(moves, "or", MOST_NAMED),
                                melee)
                        .alsoAt(melee.characterClass(), "the moves are checked against this class")
                        .help("Use a melee profile made for this class, or add the animations to its set.")
                        .oncePerFile();
            }
        }
    }

    private static List<String> unplayable(Workspace workspace, CharacterClass character, MeleeProfile melee) {
        AnimationLibrary own = Libraries.of(workspace, character);
        return Plan.of(melee, workspace.scopeOf(melee)).stream()
                .filter(plan -> plan.flaw() == Flaw.NONE)
                .flatMap(plan -> plan.check().validMoves().stream())
                .filter(move -> move.isAttackOrThrow() || move.type() instanceof EvadeType)
                .distinct()
                .filter(own::lacks)
                .map(move -> move.category() + " " + move.type().name())
                .toList();
    }
}

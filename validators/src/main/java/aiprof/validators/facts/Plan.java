package aiprof.validators.facts;

import aiprof.model.game.AttackType;
import aiprof.model.moves.AnimationLibrary;
import aiprof.model.moves.MoveSpec;
import aiprof.model.moves.TechniqueCheck;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.melee.Branch;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.Move;
import aiprof.model.profile.melee.Technique;
import aiprof.model.source.Origin;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.tree.Located;
import aiprof.model.workspace.Scope;
import aiprof.model.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/**
 * A technique, with an analysis of how the game would treat it.
 *
 * @param library the animations of its profile's {@code CharacterClass}
 * @param culprit the move that has the flaw, or else the technique
 */
public record Plan(
        Technique technique,
        Branch branch,
        AnimationLibrary library,
        TechniqueCheck check,
        Flaw flaw,
        Located culprit) {
    private record Known(Map<MeleeProfile, List<Plan>> plans) {}

    /** Analyses the techniques in all three lists of a melee profile. */
    public static List<Plan> of(MeleeProfile profile, Scope scope) {
        Known known = scope.workspace().shared(Known.class, () -> new Known(new ConcurrentHashMap<>()));
        return known.plans().computeIfAbsent(profile, unused -> examine(profile, scope));
    }

    /** Whether the technique is in {@code Attacks} and has no flaw. */
    public boolean isSoundAttack() {
        return branch == Branch.ATTACK && flaw == Flaw.NONE;
    }

    public Move move(int index) {
        return technique.moves().get(index);
    }

    /** The index of the first move that matches the predicate. */
    public OptionalInt firstIndex(Predicate<MoveSpec> test) {
        return Diagnosis.firstIndex(check.moves(), test);
    }

    public long attackCount() {
        return check.moves().stream()
                .filter(move -> move.type() instanceof AttackType)
                .count();
    }

    private static List<Plan> examine(MeleeProfile profile, Scope scope) {
        Workspace workspace = scope.workspace();
        AnimationLibrary library = profile.characterClass()
                .given()
                .flatMap(name -> scope.named(CharacterClass.class, name).found())
                .map(character -> Libraries.of(workspace, character))
                .orElse(AnimationLibrary.UNKNOWN);
        List<Origin> strays = workspace.entryOf(profile).stream()
                .flatMap(entry -> entry.resource().problems().stream())
                .filter(problem -> problem.kind() == ProblemKind.UNEXPECTED_ELEMENT)
                .map(Problem::origin)
                .toList();
        List<Plan> plans = new ArrayList<>();
        for (Branch branch : Branch.values()) {
            for (Technique technique : profile.techniques(branch)) {
                Origin extent = technique.node().place().extent();
                boolean mayHaveLostMoves = strays.stream()
                        .anyMatch(stray -> stray.start() >= extent.start() && stray.end() <= extent.end());
                plans.add(new Diagnosis(technique, branch, library, TechniqueCheck.of(technique, library))
                        .plan(mayHaveLostMoves));
            }
        }
        return plans;
    }
}

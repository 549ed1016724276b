package aiprof.validators.rule.facts;

import aiprof.model.field.Located;
import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.mechanics.moves.TechniqueAnalysis;
import aiprof.model.profile.game.AttackType;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.Technique;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.model.profile.melee.TechniqueMove;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.ReferenceScope;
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
public record AnalysedTechnique(
        Technique technique,
        TechniqueBranch branch,
        AnimationLibrary library,
        TechniqueAnalysis check,
        TechniqueFlaw flaw,
        Located culprit) {
    private record Known(Map<MeleeProfile, List<AnalysedTechnique>> plans) {}

    /** Analyses the techniques in all three lists of a melee profile. */
    public static List<AnalysedTechnique> of(MeleeProfile profile, ReferenceScope scope) {
        Known known = scope.workspace().shared(Known.class, () -> new Known(new ConcurrentHashMap<>()));
        return known.plans().computeIfAbsent(profile, unused -> examine(profile, scope));
    }

    /** Whether the technique is in {@code Attacks} and has no flaw. */
    public boolean isSoundAttack() {
        return branch == TechniqueBranch.ATTACK && flaw == TechniqueFlaw.NONE;
    }

    public TechniqueMove move(int index) {
        return technique.moves().get(index);
    }

    /** The index of the first move that matches the predicate. */
    public OptionalInt firstIndex(Predicate<MeleeMoveMetadata> test) {
        return TechniqueFlawFinder.firstIndex(check.moves(), test);
    }

    public long attackCount() {
        return check.moves().stream()
                .filter(move -> move.type() instanceof AttackType)
                .count();
    }

    private static List<AnalysedTechnique> examine(MeleeProfile profile, ReferenceScope scope) {
        Workspace workspace = scope.workspace();
        AnimationLibrary library = scope.classNamedBy(profile.characterClass())
                .map(character -> AnimationLibrary.asSeenBySet(workspace, character))
                .orElse(AnimationLibrary.UNKNOWN);
        List<SourceRange> strays = workspace.entryOf(profile).stream()
                .flatMap(entry -> entry.resource().problems().stream())
                .filter(problem -> problem.kind() == ReadProblemKind.UNEXPECTED_ELEMENT)
                .map(ReadProblem::origin)
                .toList();
        List<AnalysedTechnique> techniques = new ArrayList<>();
        for (TechniqueBranch branch : TechniqueBranch.values()) {
            for (Technique technique : profile.techniques(branch)) {
                SourceRange extent = technique.node().elementPosition().extent();
                boolean mayHaveLostMoves = strays.stream()
                        .anyMatch(stray -> stray.start() >= extent.start() && stray.end() <= extent.end());
                techniques.add(
                        new TechniqueFlawFinder(technique, branch, library, TechniqueAnalysis.of(technique, library))
                                .plan(mayHaveLostMoves));
            }
        }
        return techniques;
    }
}

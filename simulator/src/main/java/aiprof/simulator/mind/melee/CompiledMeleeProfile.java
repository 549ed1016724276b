package aiprof.simulator.mind.melee;

import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.Technique;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.moves.ClassMoveSet;
import java.util.ArrayList;
import java.util.List;

/** A melee profile as flat, immutable data. Its techniques are numbered as {@link MeleeProfile#techniques()} lists them. */
public final class CompiledMeleeProfile {
    /** The weight of a technique that states none. */
    public static final int USUAL_WEIGHT = 10;

    /** Longer than any fight, yet safe to add to the clock. */
    static final int MOST_FRAMES = 100_000_000;

    final CompiledTechnique[] techniques;
    final DefenceChances defenceChances;
    final BlockWeightMultipliers blockWeightMultipliers;

    /** Whether any technique under {@code Attacks} does no damage, and so may need capping. */
    final boolean hasHarmlessAttacks;

    private final int[] branchStarts = new int[TechniqueBranch.values().length + 1];

    /** Compiles a profile with the move set of its {@code CharacterClass}, which need not be the fighter's own. */
    public CompiledMeleeProfile(MeleeProfile profile, ClassMoveSet planning, Assumptions assumptions) {
        TechniqueCompiler compiler = new TechniqueCompiler(planning, assumptions);
        List<CompiledTechnique> compiled = new ArrayList<>();
        for (TechniqueBranch branch : TechniqueBranch.values()) {
            for (Technique technique : profile.techniques(branch)) {
                compiled.add(compiler.compile(compiled.size(), branch, technique));
            }
            branchStarts[branch.ordinal() + 1] = compiled.size();
        }
        techniques = compiled.toArray(CompiledTechnique[]::new);
        hasHarmlessAttacks = compiled.stream()
                .anyMatch(compiledTechnique ->
                        compiledTechnique.branch == TechniqueBranch.ATTACK && !compiledTechnique.damaging);
        defenceChances = DefenceChances.of(profile);
        blockWeightMultipliers = BlockWeightMultipliers.of(profile);
    }

    int first(TechniqueBranch branch) {
        return branchStarts[branch.ordinal()];
    }

    int end(TechniqueBranch branch) {
        return branchStarts[branch.ordinal() + 1];
    }
}

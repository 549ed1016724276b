package aiprof.simulator.melee;

import aiprof.model.profile.melee.Branch;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.Technique;
import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.moves.Repertoire;
import java.util.ArrayList;
import java.util.List;

/** A melee profile as flat, immutable data. Its techniques are numbered as {@link MeleeProfile#techniques()} lists them. */
public final class Style {
    /** The weight of a technique that states none. */
    public static final int USUAL_WEIGHT = 10;

    /** Longer than any fight, yet safe to add to the clock. */
    static final int MOST_FRAMES = 100_000_000;

    final Plan[] plans;
    final Reflexes reflexes;
    final Outlook outlook;

    /** Whether any technique under {@code Attacks} does no damage, and so may need capping. */
    final boolean hasHarmlessAttacks;

    private final int[] branchStarts = new int[Branch.values().length + 1];

    /** Compiles a profile with the move set of its {@code CharacterClass}, which need not be the fighter's own. */
    public Style(MeleeProfile profile, Repertoire planning, Assumptions assumptions) {
        PlanCompiler compiler = new PlanCompiler(planning, assumptions);
        List<Plan> compiled = new ArrayList<>();
        for (Branch branch : Branch.values()) {
            for (Technique technique : profile.techniques(branch)) {
                compiled.add(compiler.compile(compiled.size(), branch, technique));
            }
            branchStarts[branch.ordinal() + 1] = compiled.size();
        }
        plans = compiled.toArray(Plan[]::new);
        hasHarmlessAttacks = compiled.stream().anyMatch(plan -> plan.branch == Branch.ATTACK && !plan.damaging);
        reflexes = Reflexes.of(profile);
        outlook = Outlook.of(profile);
    }

    int first(Branch branch) {
        return branchStarts[branch.ordinal()];
    }

    int end(Branch branch) {
        return branchStarts[branch.ordinal() + 1];
    }
}

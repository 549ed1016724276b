package aiprof.simulator.world;

import aiprof.model.mechanics.moves.ZeroWeightReason;
import aiprof.model.profile.melee.TechniqueBranch;
import org.jspecify.annotations.Nullable;

/** The weights of a branch's techniques at one pick. Valid only during the listener call that gets it. */
public interface TechniqueWeightTable {
    TechniqueBranch branch();

    /** The number of the branch's first technique. Techniques are numbered through attacks, evades and maneuvers. */
    int first();

    /** One past the number of the branch's last technique. */
    int end();

    double weight(int technique);

    /** Why the technique's weight is zero; null if it has weight. */
    @Nullable
    ZeroWeightReason zeroReason(int technique);

    /** The distance to the target. */
    double distance();
}

package aiprof.simulator.core;

import aiprof.model.moves.ZeroReason;
import aiprof.model.profile.melee.Branch;
import org.jspecify.annotations.Nullable;

/** The weights of a branch's techniques at one pick. Valid only during the listener call that gets it. */
public interface WeightTable {
    Branch branch();

    /** The number of the branch's first technique. Techniques are numbered through attacks, evades and maneuvers. */
    int first();

    /** One past the number of the branch's last technique. */
    int end();

    double weight(int technique);

    /** Why the technique's weight is zero; null if it has weight. */
    @Nullable
    ZeroReason zeroReason(int technique);

    /** The distance to the target. */
    double distance();
}

package aiprof.simulator.core;

import aiprof.model.moves.ZeroReason;
import aiprof.model.profile.melee.Branch;
import org.jspecify.annotations.Nullable;

/** The weights behind one pick, for each technique of a branch. It is valid only during the event that shows it. */
public interface WeightTable {
    Branch branch();

    /** The number of the branch's first technique. Techniques are numbered through attacks, evades and maneuvers. */
    int first();

    /** One past the number of the branch's last technique. */
    int end();

    double weight(int technique);

    /** Null if the technique has weight. */
    @Nullable
    ZeroReason zeroReason(int technique);

    /** The distance to the target. */
    double distance();
}

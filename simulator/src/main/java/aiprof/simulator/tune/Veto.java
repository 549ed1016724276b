package aiprof.simulator.tune;

import java.util.Optional;

/** Says which values must not be chosen. */
public interface Veto {
    /** Why these values may not be the answer; empty if they may. */
    Optional<String> against(Variation variation);

    /** A cheaper look that may miss a reason, for values that are only measured. */
    default boolean objectsAtAGlance(Variation variation) {
        return against(variation).isPresent();
    }
}

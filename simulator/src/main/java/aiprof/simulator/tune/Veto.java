package aiprof.simulator.tune;

import java.util.Optional;

/** Rejects candidate values that must not be chosen. */
public interface Veto {
    /** Why these values are rejected; empty if they are allowed. */
    Optional<String> against(Variation variation);

    /** A cheaper check that may miss a rejection, for values that are only measured. */
    default boolean objectsAtAGlance(Variation variation) {
        return against(variation).isPresent();
    }
}

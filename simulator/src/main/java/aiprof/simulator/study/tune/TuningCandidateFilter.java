package aiprof.simulator.study.tune;

import java.util.Optional;

/** Rejects candidate values that must not be chosen. */
public interface TuningCandidateFilter {
    /** Why these values are rejected; empty if they are allowed. */
    Optional<String> against(TuningCandidate candidate);

    /** A cheaper check that may miss a rejection, for values that are only measured. */
    default boolean objectsAtAGlance(TuningCandidate candidate) {
        return against(candidate).isPresent();
    }
}

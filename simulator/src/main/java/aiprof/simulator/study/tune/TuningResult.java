package aiprof.simulator.study.tune;

import aiprof.simulator.run.stats.Estimate;
import aiprof.simulator.study.sensitivity.SensitivityEffect;
import java.util.List;
import java.util.Optional;

/**
 * The result of a tuning.
 *
 * @param chosen the answer, or else the closest that was found
 * @param confirmation empty if the run was interrupted
 * @param trials how many different sets of values were fought
 * @param ranking empty where the user named the fields
 * @param vetoes why some values within the bounds were passed over
 */
public record TuningResult(
        Status status,
        List<TunableField> knobs,
        TuningCandidate chosen,
        Optional<Confirmation> confirmation,
        int trials,
        List<SensitivityEffect<TunableField>> ranking,
        List<String> vetoes) {
    /** How the tuning ended. */
    public enum Status {
        REACHED,
        /** Every allowed value that was tried falls short on the same side. */
        OUT_OF_REACH,
        /** The win rate passes the target, but no allowed value was confirmed to be on it. */
        SKIPPED_OVER,
        INTERRUPTED
    }

    /**
     * The tuned figure with the original values and the chosen ones, on duels that the search never saw.
     *
     * @param tolerance how far from the target still counts as on it
     */
    public record Confirmation(long seed, long duels, Estimate before, Estimate after, double tolerance) {}
}

package aiprof.simulator.study.balance;

import java.util.Optional;
import java.util.stream.Stream;

/**
 * The limits of the gate, as fractions of win rate. With none, there is no gate.
 *
 * @param shift the limit either way
 */
public record BalanceLimits(
        Optional<Double> shift, Optional<Double> easier, Optional<Double> harder, boolean allowUnmeasured) {
    public boolean isGate() {
        return shift.isPresent() || easier.isPresent() || harder.isPresent();
    }

    /** Whether a rise in difficulty, or a fall if it is negative, is too large. */
    public boolean areExceededBy(double harderBy) {
        return Stream.of(shift, harderBy > 0 ? harder : easier)
                .flatMap(Optional::stream)
                .anyMatch(limit -> Math.abs(harderBy) > limit);
    }
}

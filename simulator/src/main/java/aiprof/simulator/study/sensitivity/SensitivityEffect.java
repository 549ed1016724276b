package aiprof.simulator.study.sensitivity;

import aiprof.simulator.run.MatchupComparison;
import java.util.Optional;
import java.util.stream.Stream;

/** The fight at a probe's lower value, compared with that at its higher one. */
public record SensitivityEffect<T>(SensitivityProbe<T> probe, MatchupComparison comparison) {
    /** In half-widths of a 95% interval. Of many ranked values, luck alone carries some just past one. */
    private static final double CLEAR_OF_LUCK = 1.5;

    /** What can show an effect, the most telling first. */
    public enum Measure {
        WIN_RATE,
        HEALTH_LEAD,
        SECONDS;

        public MatchupComparison.Change of(MatchupComparison comparison) {
            return switch (this) {
                case WIN_RATE -> comparison.winRate();
                case HEALTH_LEAD -> comparison.healthLead();
                case SECONDS -> comparison.seconds();
            };
        }
    }

    /** The first measure whose interval leaves out 0; empty if the effect may be all luck. */
    public Optional<Measure> shownBy() {
        return Stream.of(Measure.values())
                .filter(measure -> !measure.of(comparison).shift().covers(0))
                .findFirst();
    }

    /** Whether the effect is sure enough to edit a file by. */
    public boolean isClear() {
        return Stream.of(Measure.values())
                .map(measure -> measure.of(comparison).shift())
                .anyMatch(shift -> Math.abs(shift.value()) > CLEAR_OF_LUCK * shift.halfWidth());
    }

    double size(Measure measure) {
        return Math.abs(measure.of(comparison).shift().value());
    }
}

package aiprof.model.mechanics.fighter;

import aiprof.model.field.FloatValue;
import aiprof.model.profile.partner.Consideration;
import aiprof.model.profile.partner.ConsiderationInput;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * A consideration as numbers. It applies from its low bound to its high bound, inclusive.
 *
 * @param text when it holds, such as "Distance above 30"
 */
public record CompiledConsideration(
        ConsiderationInput input, double low, double high, double fade, double add, String text) {
    /** Empty where a value was rejected. */
    public static Optional<CompiledConsideration> of(Consideration consideration) {
        boolean rejected =
                consideration.node().children().stream().anyMatch(value -> value.isPresent() && value.value() == null);
        return consideration.input().constant().filter(input -> !rejected).map(input -> {
            FloatValue above = consideration.above();
            FloatValue below = consideration.below();
            FloatValue exactly = consideration.is();
            double low = above.isKnown() ? Math.nextUp(above.orNaN()) : Double.NEGATIVE_INFINITY;
            double high = below.isKnown() ? Math.nextDown(below.orNaN()) : Double.POSITIVE_INFINITY;
            String limits = Stream.of(exactly, above, below)
                    .filter(FloatValue::isKnown)
                    .map(limit -> " " + limit.tag().toLowerCase(Locale.ROOT) + " " + limit)
                    .collect(Collectors.joining(" and"));
            return new CompiledConsideration(
                    input,
                    exactly.isKnown() ? Math.max(low, exactly.get()) : low,
                    exactly.isKnown() ? Math.min(high, exactly.get()) : high,
                    consideration.fade().get(),
                    consideration.add().get(),
                    input + limits);
        });
    }

    /** What it adds to the score when the input has this value. */
    public double at(double value) {
        double outside = Math.max(low - value, value - high);
        if (outside <= 0) {
            return add;
        }
        return outside < fade && low <= high ? add * (1 - outside / fade) : 0;
    }

    /** Whether it adds anything at any value that the input can have. */
    public boolean canHold() {
        return turningPoints(0, input.highest()).anyMatch(value -> at(value) != 0);
    }

    /** The values of the input, within some bounds, at which a sum of terms can be highest or lowest. */
    DoubleStream turningPoints(double least, double most) {
        if (input.isYesOrNo()) {
            return DoubleStream.of(least, most);
        }
        return DoubleStream.of(least, most, low, high, Math.nextDown(low), Math.nextUp(high), low - fade, high + fade)
                .filter(value -> value >= least && value <= most);
    }
}

package aiprof.simulator.replay;

import aiprof.simulator.senses.VisionField;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** A fighter's horizontal sight distance at each whole degree from straight ahead to straight behind. */
public record View(List<Double> central, List<Double> peripheral) {
    private static final int BEHIND = 180;

    static View of(VisionField field) {
        return new View(outline(field, field::centralReach), outline(field, field::peripheralReach));
    }

    private static List<Double> outline(VisionField field, DoubleUnaryOperator reach) {
        return IntStream.rangeClosed(0, BEHIND)
                .mapToDouble(degrees -> StrictMath.cos(StrictMath.toRadians(degrees)))
                .map(cosine -> cosine < field.peripheralOuter()
                        ? 0
                        : Math.min(reach.applyAsDouble(cosine), field.centralDistance()))
                .map(Snapshot::rounded)
                .boxed()
                .toList();
    }
}

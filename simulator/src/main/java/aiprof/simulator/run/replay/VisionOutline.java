package aiprof.simulator.run.replay;

import aiprof.simulator.world.senses.VisionField;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** A fighter's horizontal sight distance at each whole degree from straight ahead to straight behind. */
public record VisionOutline(List<Double> central, List<Double> peripheral) {
    private static final int BEHIND = 180;

    static VisionOutline of(VisionField field) {
        return new VisionOutline(outline(field, field::centralReach), outline(field, field::peripheralReach));
    }

    private static List<Double> outline(VisionField field, DoubleUnaryOperator reach) {
        return IntStream.rangeClosed(0, BEHIND)
                .mapToDouble(degrees -> StrictMath.cos(StrictMath.toRadians(degrees)))
                .map(cosine -> cosine < field.peripheralOuter()
                        ? 0
                        : Math.min(reach.applyAsDouble(cosine), field.centralDistance()))
                .map(FrameSnapshot::rounded)
                .boxed()
                .toList();
    }
}

package aiprof.simulator.study.why;

import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.MeasureUnit;
import aiprof.model.field.ParticleNumber;
import aiprof.model.field.ScalarType;
import aiprof.simulator.world.SimMath;
import java.util.Optional;

/** Reads and scales the quantities in profiles and particles. */
final class FieldQuantityScaler {
    private static final int WHOLE_PERCENT = 100;

    private FieldQuantityScaler() {}

    static boolean isQuantity(FieldNode node) {
        return !Double.isNaN(valueOf(node));
    }

    /** NaN for a name, a flag, a switch or a reference. */
    static double valueOf(FieldNode node) {
        Field field = node.field();
        if (node.value() instanceof ParticleNumber amount) {
            return amount.middle();
        }
        boolean numeric = (field.type().isWholeNumber() || field.type().floats() == 1)
                && field.refersTo().isEmpty();
        return numeric && node.value() instanceof Number number ? number.doubleValue() : Double.NaN;
    }

    /** The value on a scale on which 0 is none of it. An angle of 0 has a cosine of 1. */
    static double distanceFromNothing(FieldNode node) {
        return node.field().unit() == MeasureUnit.COSINE ? 1 - valueOf(node) : valueOf(node);
    }

    /** The value times a factor, within the field's limits; empty for an angle that is stored as a sine or cosine. */
    static Optional<Object> scaled(FieldNode node, double factor) {
        Field field = node.field();
        if (node.value() instanceof ParticleNumber amount) {
            return Optional.of(amount.mapped(end -> field.type() == ScalarType.WHOLE_AMOUNT
                    ? (float) Math.round(end * factor)
                    : (float) (end * factor)));
        }
        if (field.unit() == MeasureUnit.COSINE || field.unit() == MeasureUnit.SINE) {
            return Optional.empty();
        }
        double most = field.unit() == MeasureUnit.PERCENT ? Math.min(field.most(), WHOLE_PERCENT) : field.most();
        double value = SimMath.clamp(valueOf(node) * factor, field.least(), most);
        return Optional.of(
                field.type().isWholeNumber()
                        ? (Object) Math.round(
                                SimMath.clamp(value, (double) field.type().min(), (double)
                                        field.type().max()))
                        : (Object) (float) value);
    }
}

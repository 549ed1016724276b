package aiprof.model.authoring.diff;

import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.MeasureUnit;
import aiprof.model.field.ParticleNumber;
import aiprof.model.field.ScalarType;
import aiprof.model.profile.game.ParticleDisplayType;
import aiprof.model.profile.particle.ParticleEmitter;
import java.util.Objects;
import java.util.stream.IntStream;

/** Compares values as the game would load them. */
final class ValueEquality {
    /** A binary file keeps an animation's lengths in hundredths, and its angles in 65,536ths of a turn. */
    private static final double STORED_STEP = 0.0101;
    /** Angles are stored in radians and lose their last digit in the round trip. */
    private static final double ANGLE_PRECISION = 3e-7;

    private static final double FULL_TURN = 360;

    private ValueEquality() {}

    /** Whether the values are equal, allowing for rounding by compilation if only one is from a binary file. */
    static boolean same(FieldNode before, FieldNode after) {
        Object old = before.value();
        Object now = after.value();
        boolean compiled = before.sourceRange().hasLine() != after.sourceRange().hasLine();
        if (old instanceof Float first && now instanceof Float second) {
            return same(first, second, before.field(), compiled);
        }
        if (old instanceof float[] first && now instanceof float[] second) {
            return first.length == second.length
                    && IntStream.range(0, first.length)
                            .allMatch(i -> same(first[i], second[i], before.field(), compiled));
        }
        return Objects.equals(old, now)
                || (before.field().type() == ScalarType.LINK && isEmbedded(before) && isEmbedded(after));
    }

    /** Whether the node holds only the defaults that OniSplit uses for an omitted element. */
    static boolean isBlank(FieldNode node) {
        return node.walk().allMatch(part -> {
            Object value = part.value();
            if (value != null
                    && !part.field().byDefault().isEmpty()
                    && !part.field().isAiprofFormat()) {
                return part.text().equals(part.field().byDefault());
            }
            if (value instanceof float[] numbers) {
                return IntStream.range(0, numbers.length).allMatch(i -> numbers[i] == 0);
            }
            return value instanceof Number number
                    ? number.doubleValue() == 0
                    : part.text().isEmpty() || new ParticleNumber.Constant(0).equals(value);
        });
    }

    /** A particle that is drawn as a line has no texture, and its export leaves the field out. */
    static boolean isUnused(FieldNode node) {
        FieldNode parent = node.parent();
        return parent != null
                && node.field().tag().equals("TexGeom")
                && parent.child("DisplayType").text().equals(ParticleDisplayType.Vector.name());
    }

    private static boolean same(float first, float second, Field field, boolean compiled) {
        return Float.compare(first, second) == 0
                || (compiled
                        ? distance(first, second, field)
                                <= tolerance(Math.max(Math.abs(first), Math.abs(second)), field)
                        : first == second);
    }

    /** A binary file keeps an extent's angle within one turn. */
    private static double distance(float first, float second, Field field) {
        boolean wraps = field.unit() == MeasureUnit.DEGREES && field.tag().equals("Angle") && isOfExtent(field);
        return Math.abs(wraps ? Math.IEEEremainder(first - second, FULL_TURN) : first - second);
    }

    private static boolean isOfExtent(Field field) {
        return field.parent() != null && field.parent().tag().equals("Extent");
    }

    private static double tolerance(float value, Field field) {
        Field parent = field.parent();
        if (field.tag().equals("Positions") || field.type() == ScalarType.HUNDREDTHS || isOfExtent(field)) {
            // After rounding, an export moves a height to the animation's lowest or highest if that is within a step.
            double steps = field.tag().equals("MinY") || field.tag().equals("MaxY") ? 1.5 : 1;
            return steps * STORED_STEP + (Float.isFinite(value) ? value * ANGLE_PRECISION : 0);
        }
        if (parent != null && parent.tag().equals("Emitter") && field.tag().equals("Probability")) {
            return 1 / ParticleEmitter.CERTAIN;
        }
        return field.unit() == MeasureUnit.DEGREES && Float.isFinite(value) ? value * ANGLE_PRECISION : 0;
    }

    /** Whether a link targets an embedded part. Part ids change on packing, and parts are compared separately. */
    private static boolean isEmbedded(FieldNode link) {
        return link.text().startsWith("#") || isMeshFile(link);
    }

    /** Whether a link is written as the path of a mesh, which OniSplit compiles into parts. */
    static boolean isMeshFile(FieldNode link) {
        return link.sourceRange().hasLine() && link.sourceRange().text().strip().matches("(?i).*\\.(dae|obj)");
    }
}

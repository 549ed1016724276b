package aiprof.model.profile.animation;

import static aiprof.model.field.MeasureUnit.DEGREES;
import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.HUNDREDTHS;
import static aiprof.model.field.ScalarType.UNSIGNED_HUNDREDTHS;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import jakarta.xml.bind.annotation.XmlElement;

/** An attack's reach on one frame. */
@GroupLayout(bytes = 12, reading = ChildMatching.BY_NAME_IN_ORDER)
public final class AttackExtent extends FieldGroup {
    @XmlElement(name = "Angle")
    @FieldSpec(type = FLOAT, at = 2, unit = DEGREES, means = "The direction, leftwards from ahead.")
    FloatValue angle;

    @XmlElement(name = "Length")
    @FieldSpec(
            type = UNSIGNED_HUNDREDTHS,
            at = 4,
            unit = DISTANCE,
            means = "The reach from the body's position on that frame.")
    FloatValue length;

    @XmlElement(name = "MinY")
    @FieldSpec(type = HUNDREDTHS, at = 8, unit = DISTANCE, means = "The lowest height that it hits.")
    FloatValue minY;

    @XmlElement(name = "MaxY")
    @FieldSpec(type = HUNDREDTHS, at = 10, unit = DISTANCE, means = "The greatest height that it hits.")
    FloatValue maxY;

    public FloatValue angle() {
        return angle;
    }

    public FloatValue length() {
        return length;
    }

    public FloatValue minY() {
        return minY;
    }

    public FloatValue maxY() {
        return maxY;
    }
}

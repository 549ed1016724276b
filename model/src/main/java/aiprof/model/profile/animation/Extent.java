package aiprof.model.profile.animation;

import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.HUNDREDTHS;
import static aiprof.model.field.ScalarType.UNSIGNED_HUNDREDTHS;
import static aiprof.model.field.Unit.DEGREES;
import static aiprof.model.field.Unit.DISTANCE;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.value.FloatValue;
import jakarta.xml.bind.annotation.XmlElement;

/** An attack's reach on one frame. */
@Layout(bytes = 12, reading = Reading.BY_NAME_IN_ORDER)
public final class Extent extends Part {
    @XmlElement(name = "Angle")
    @Spec(type = FLOAT, at = 2, unit = DEGREES, means = "The direction, leftwards from ahead.")
    FloatValue angle;

    @XmlElement(name = "Length")
    @Spec(
            type = UNSIGNED_HUNDREDTHS,
            at = 4,
            unit = DISTANCE,
            means = "The reach from the body's position on that frame.")
    FloatValue length;

    @XmlElement(name = "MinY")
    @Spec(type = HUNDREDTHS, at = 8, unit = DISTANCE, means = "The lowest height that it hits.")
    FloatValue minY;

    @XmlElement(name = "MaxY")
    @Spec(type = HUNDREDTHS, at = 10, unit = DISTANCE, means = "The greatest height that it hits.")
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

package aiprof.model.profile.animation;

import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.VEC3;
import static aiprof.model.field.Unit.DISTANCE;
import static aiprof.model.field.Unit.RADIANS;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.value.FloatValue;
import aiprof.model.value.VectorValue;
import jakarta.xml.bind.annotation.XmlElement;

/** Where a throw places its victim. */
@Layout(bytes = 16, reading = Reading.BY_NAME_IN_ORDER)
public final class TargetAdjustment extends Part {
    @XmlElement(name = "Position")
    @Spec(type = VEC3, at = 0, unit = DISTANCE, means = "The victim's position: leftwards, up and forwards.")
    VectorValue position;

    @XmlElement(name = "Angle")
    @Spec(type = FLOAT, at = 12, unit = RADIANS, means = "The victim's facing, relative to the thrower's.")
    FloatValue angle;

    public VectorValue position() {
        return position;
    }

    public FloatValue angle() {
        return angle;
    }
}

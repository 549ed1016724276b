package aiprof.model.profile.animation;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.MeasureUnit.RADIANS;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.VEC3;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.VectorValue;
import jakarta.xml.bind.annotation.XmlElement;

/** Where a throw places its victim. */
@GroupLayout(bytes = 16, reading = ChildMatching.BY_NAME_IN_ORDER)
public final class ThrowVictimPlacement extends FieldGroup {
    @XmlElement(name = "Position")
    @FieldSpec(type = VEC3, at = 0, unit = DISTANCE, means = "The victim's position: leftwards, up and forwards.")
    VectorValue position;

    @XmlElement(name = "Angle")
    @FieldSpec(type = FLOAT, at = 12, unit = RADIANS, means = "The victim's facing, relative to the thrower's.")
    FloatValue angle;

    public VectorValue position() {
        return position;
    }

    public FloatValue angle() {
        return angle;
    }
}

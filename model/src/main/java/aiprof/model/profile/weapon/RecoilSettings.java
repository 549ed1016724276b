package aiprof.model.profile.weapon;

import static aiprof.model.field.MeasureUnit.RADIANS;
import static aiprof.model.field.ScalarType.FLOAT;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import jakarta.xml.bind.annotation.XmlElement;

/** How shots push the barrel up. */
@GroupLayout(bytes = 20)
public final class RecoilSettings extends FieldGroup {
    @XmlElement(name = "Base")
    @FieldSpec(type = FLOAT, at = 0, unit = RADIANS, means = "The upward kick that each shot adds.")
    FloatValue base;

    @XmlElement(name = "Max")
    @FieldSpec(type = FLOAT, at = 4, unit = RADIANS, means = "The highest that the barrel can be pushed.")
    FloatValue max;

    @XmlElement(name = "Factor")
    @FieldSpec(type = FLOAT, at = 8, means = "Divides the kick each frame. At 1 or less it never ends.")
    FloatValue factor;

    @XmlElement(name = "ReturnSpeed")
    @FieldSpec(type = FLOAT, at = 12, unit = RADIANS, means = "How far the barrel comes down each frame at rest.")
    FloatValue returnSpeed;

    @XmlElement(name = "FiringReturnSpeed")
    @FieldSpec(type = FLOAT, at = 16, unit = RADIANS, means = "How far the barrel comes down each frame between shots.")
    FloatValue firingReturnSpeed;

    public FloatValue base() {
        return base;
    }

    public FloatValue max() {
        return max;
    }

    public FloatValue factor() {
        return factor;
    }

    public FloatValue returnSpeed() {
        return returnSpeed;
    }

    public FloatValue firingReturnSpeed() {
        return firingReturnSpeed;
    }
}

package aiprof.model.profile.weapon;

import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.Unit.RADIANS;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.FloatValue;
import jakarta.xml.bind.annotation.XmlElement;

/** How shots push the barrel up. */
@Layout(bytes = 20)
public final class Recoil extends Part {
    @XmlElement(name = "Base")
    @Spec(type = FLOAT, at = 0, unit = RADIANS, means = "The upward kick that each shot adds.")
    FloatValue base;

    @XmlElement(name = "Max")
    @Spec(type = FLOAT, at = 4, unit = RADIANS, means = "The highest that the barrel can be pushed.")
    FloatValue max;

    @XmlElement(name = "Factor")
    @Spec(type = FLOAT, at = 8, means = "Divides the kick each frame. At 1 or less it never ends.")
    FloatValue factor;

    @XmlElement(name = "ReturnSpeed")
    @Spec(type = FLOAT, at = 12, unit = RADIANS, means = "How far the barrel comes down each frame at rest.")
    FloatValue returnSpeed;

    @XmlElement(name = "FiringReturnSpeed")
    @Spec(type = FLOAT, at = 16, unit = RADIANS, means = "How far the barrel comes down each frame between shots.")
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

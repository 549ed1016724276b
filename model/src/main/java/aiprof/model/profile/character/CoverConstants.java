package aiprof.model.profile.character;

import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.Unit.DISTANCE;
import static aiprof.model.field.Unit.RADIANS;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.FloatValue;
import jakarta.xml.bind.annotation.XmlElement;

/** The rays that look for cover. */
@Layout(bytes = 16)
public final class CoverConstants extends Part {
    @XmlElement(name = "RayIncrement")
    @Spec(type = FLOAT, at = 0, unit = DISTANCE, means = "The step along a ray.")
    FloatValue rayIncrement;

    @XmlElement(name = "RayMax")
    @Spec(type = FLOAT, at = 4, unit = DISTANCE, means = "The length of a ray.")
    FloatValue rayMax;

    @XmlElement(name = "RayAngle")
    @Spec(type = FLOAT, at = 8, unit = RADIANS, means = "The angle between rays.")
    FloatValue rayAngle;

    @XmlElement(name = "RayAngleMax")
    @Spec(type = FLOAT, at = 12, unit = RADIANS, means = "The widest angle of a ray.")
    FloatValue rayAngleMax;
}

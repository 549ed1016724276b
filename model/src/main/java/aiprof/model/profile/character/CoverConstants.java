package aiprof.model.profile.character;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.MeasureUnit.RADIANS;
import static aiprof.model.field.ScalarType.FLOAT;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import jakarta.xml.bind.annotation.XmlElement;

/** The rays that look for cover. */
@GroupLayout(bytes = 16)
public final class CoverConstants extends FieldGroup {
    @XmlElement(name = "RayIncrement")
    @FieldSpec(
            type = FLOAT,
            at = 0,
            unit = DISTANCE,
            dead = true,
            means = "Never read. It was meant as the step along a ray.")
    FloatValue rayIncrement;

    @XmlElement(name = "RayMax")
    @FieldSpec(
            type = FLOAT,
            at = 4,
            unit = DISTANCE,
            dead = true,
            means = "Never read. It was meant as the length of a ray.")
    FloatValue rayMax;

    @XmlElement(name = "RayAngle")
    @FieldSpec(
            type = FLOAT,
            at = 8,
            unit = RADIANS,
            dead = true,
            means = "Never read. It was meant as the angle between rays.")
    FloatValue rayAngle;

    @XmlElement(name = "RayAngleMax")
    @FieldSpec(
            type = FLOAT,
            at = 12,
            unit = RADIANS,
            dead = true,
            means = "Never read. It was meant as the widest angle of a ray.")
    FloatValue rayAngleMax;
}

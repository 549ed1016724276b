package aiprof.model.profile.character;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.ScalarType.FLOAT;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import jakarta.xml.bind.annotation.XmlElement;

/** The distances of the automatic freeze. */
@GroupLayout(bytes = 8)
public final class AutoFreezeConstants extends FieldGroup {
    @XmlElement(name = "DistanceXZ")
    @FieldSpec(
            type = FLOAT,
            at = 0,
            unit = DISTANCE,
            dead = true,
            means = "Never read. It was meant as the horizontal distance of the automatic freeze.")
    FloatValue distanceXZ;

    @XmlElement(name = "DistanceY")
    @FieldSpec(
            type = FLOAT,
            at = 4,
            unit = DISTANCE,
            dead = true,
            means = "Never read. It was meant as the vertical distance of the automatic freeze.")
    FloatValue distanceY;
}

package aiprof.model.profile.character;

import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.Unit.DISTANCE;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.FloatValue;
import jakarta.xml.bind.annotation.XmlElement;

/** The distances of the automatic freeze. */
@Layout(bytes = 8)
public final class AutoFreezeConstants extends Part {
    @XmlElement(name = "DistanceXZ")
    @Spec(type = FLOAT, at = 0, unit = DISTANCE, means = "The horizontal distance of the automatic freeze.")
    FloatValue distanceXZ;

    @XmlElement(name = "DistanceY")
    @Spec(type = FLOAT, at = 4, unit = DISTANCE, means = "The vertical distance of the automatic freeze.")
    FloatValue distanceY;
}

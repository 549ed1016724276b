package aiprof.model.profile.animation;

import static aiprof.model.field.ScalarType.HUNDREDTHS;
import static aiprof.model.field.Unit.DISTANCE;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.value.FloatValue;
import jakarta.xml.bind.annotation.XmlElement;

/** Where the body starts. */
@Layout(bytes = 4, reading = Reading.BY_NAME_IN_ORDER)
public final class PositionOffset extends Part {
    @XmlElement(name = "X")
    @Spec(type = HUNDREDTHS, at = 0, unit = DISTANCE, means = "The distance leftwards.")
    FloatValue left;

    @XmlElement(name = "Z")
    @Spec(type = HUNDREDTHS, at = 2, unit = DISTANCE, means = "The distance forwards.")
    FloatValue forward;
}

package aiprof.model.profile.animation;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.ScalarType.HUNDREDTHS;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import jakarta.xml.bind.annotation.XmlElement;

/** Where the body starts. */
@GroupLayout(bytes = 4, reading = ChildMatching.BY_NAME_IN_ORDER)
public final class PositionOffset extends FieldGroup {
    @XmlElement(name = "X")
    @FieldSpec(type = HUNDREDTHS, at = 0, unit = DISTANCE, means = "The distance leftwards.")
    FloatValue left;

    @XmlElement(name = "Z")
    @FieldSpec(type = HUNDREDTHS, at = 2, unit = DISTANCE, means = "The distance forwards.")
    FloatValue forward;
}

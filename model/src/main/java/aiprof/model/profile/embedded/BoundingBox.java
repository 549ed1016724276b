package aiprof.model.profile.embedded;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.ScalarType.VEC3;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.VectorValue;
import jakarta.xml.bind.annotation.XmlElement;

/** The box around a mesh. */
@GroupLayout(bytes = 24)
public final class BoundingBox extends FieldGroup {
    @XmlElement(name = "Min")
    @FieldSpec(type = VEC3, at = 0, unit = DISTANCE, means = "The lowest corner.")
    VectorValue min;

    @XmlElement(name = "Max")
    @FieldSpec(type = VEC3, at = 12, unit = DISTANCE, means = "The highest corner.")
    VectorValue max;
}

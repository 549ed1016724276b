package aiprof.model.profile.embedded;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.VEC3;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.VectorValue;
import jakarta.xml.bind.annotation.XmlElement;

/** The sphere around a mesh. */
@GroupLayout(bytes = 16)
public final class BoundingSphere extends FieldGroup {
    @XmlElement(name = "Center")
    @FieldSpec(type = VEC3, at = 0, unit = DISTANCE, means = "The centre.")
    VectorValue center;

    @XmlElement(name = "Radius")
    @FieldSpec(type = FLOAT, at = 12, unit = DISTANCE, means = "The radius.")
    FloatValue radius;
}

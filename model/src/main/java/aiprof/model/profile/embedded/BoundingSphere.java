package aiprof.model.profile.embedded;

import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.VEC3;
import static aiprof.model.field.Unit.DISTANCE;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.FloatValue;
import aiprof.model.value.VectorValue;
import jakarta.xml.bind.annotation.XmlElement;

/** The sphere around a mesh. */
@Layout(bytes = 16)
public final class BoundingSphere extends Part {
    @XmlElement(name = "Center")
    @Spec(type = VEC3, at = 0, unit = DISTANCE, means = "The centre.")
    VectorValue center;

    @XmlElement(name = "Radius")
    @Spec(type = FLOAT, at = 12, unit = DISTANCE, means = "The radius.")
    FloatValue radius;
}

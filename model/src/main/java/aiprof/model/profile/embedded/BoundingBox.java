package aiprof.model.profile.embedded;

import static aiprof.model.field.ScalarType.VEC3;
import static aiprof.model.field.Unit.DISTANCE;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.VectorValue;
import jakarta.xml.bind.annotation.XmlElement;

/** The box around a mesh. */
@Layout(bytes = 24)
public final class BoundingBox extends Part {
    @XmlElement(name = "Min")
    @Spec(type = VEC3, at = 0, unit = DISTANCE, means = "The lowest corner.")
    VectorValue min;

    @XmlElement(name = "Max")
    @Spec(type = VEC3, at = 12, unit = DISTANCE, means = "The highest corner.")
    VectorValue max;
}

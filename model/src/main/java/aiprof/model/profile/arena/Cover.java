package aiprof.model.profile.arena;

import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.VEC2;
import static aiprof.model.field.Unit.DISTANCE;

import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.value.FloatValue;
import aiprof.model.value.VectorValue;
import jakarta.xml.bind.annotation.XmlAttribute;

/** Blocks movement, and the sight and shots that pass below its top. */
@Layout(reading = Reading.ATTRIBUTES)
public final class Cover extends Obstacle {
    @XmlAttribute(name = "From")
    @Spec(
            type = VEC2,
            unit = DISTANCE,
            least = -Arena.LARGEST,
            most = Arena.LARGEST,
            means = "One corner of the cover.")
    VectorValue from;

    @XmlAttribute(name = "To")
    @Spec(
            type = VEC2,
            unit = DISTANCE,
            least = -Arena.LARGEST,
            most = Arena.LARGEST,
            means = "The opposite corner of the cover.")
    VectorValue to;

    @XmlAttribute(name = "Height")
    @Spec(
            type = FLOAT,
            unit = DISTANCE,
            least = 1,
            most = 100,
            byDefault = "12",
            means = "Its height. The default hides a crouching body, and a standing one shoots over it.")
    FloatValue height;

    @Override
    public VectorValue from() {
        return from;
    }

    @Override
    public VectorValue to() {
        return to;
    }

    @Override
    public double height() {
        return height.orNaN();
    }
}

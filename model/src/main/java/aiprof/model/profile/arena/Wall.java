package aiprof.model.profile.arena;

import static aiprof.model.field.ScalarType.VEC2;
import static aiprof.model.field.Unit.DISTANCE;

import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.value.VectorValue;
import jakarta.xml.bind.annotation.XmlAttribute;

/** Blocks sight, shots and movement. */
@Layout(reading = Reading.ATTRIBUTES)
public final class Wall extends Obstacle {
    @XmlAttribute(name = "From")
    @Spec(type = VEC2, unit = DISTANCE, least = -Arena.LARGEST, most = Arena.LARGEST, means = "One corner of the wall.")
    VectorValue from;

    @XmlAttribute(name = "To")
    @Spec(
            type = VEC2,
            unit = DISTANCE,
            least = -Arena.LARGEST,
            most = Arena.LARGEST,
            means = "The opposite corner of the wall.")
    VectorValue to;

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
        return Double.POSITIVE_INFINITY;
    }
}

package aiprof.model.profile.arena;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.ScalarType.VEC2;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.VectorValue;
import jakarta.xml.bind.annotation.XmlAttribute;

/** Blocks sight, shots and movement. */
@GroupLayout(reading = ChildMatching.ATTRIBUTES)
public final class ArenaWall extends ArenaObstacle {
    @XmlAttribute(name = "From")
    @FieldSpec(
            type = VEC2,
            unit = DISTANCE,
            least = -Arena.LARGEST,
            most = Arena.LARGEST,
            means = "One corner of the wall.")
    VectorValue from;

    @XmlAttribute(name = "To")
    @FieldSpec(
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

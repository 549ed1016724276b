package aiprof.model.profile.arena;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.VEC2;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.VectorValue;
import jakarta.xml.bind.annotation.XmlAttribute;

/** Blocks movement, and the sight and shots that pass below its top. */
@GroupLayout(reading = ChildMatching.ATTRIBUTES)
public final class ArenaCover extends ArenaObstacle {
    @XmlAttribute(name = "From")
    @FieldSpec(
            type = VEC2,
            unit = DISTANCE,
            least = -Arena.LARGEST,
            most = Arena.LARGEST,
            means = "One corner of the cover.")
    VectorValue from;

    @XmlAttribute(name = "To")
    @FieldSpec(
            type = VEC2,
            unit = DISTANCE,
            least = -Arena.LARGEST,
            most = Arena.LARGEST,
            means = "The opposite corner of the cover.")
    VectorValue to;

    @XmlAttribute(name = "Height")
    @FieldSpec(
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

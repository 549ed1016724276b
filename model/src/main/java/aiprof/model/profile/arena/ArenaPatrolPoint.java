package aiprof.model.profile.arena;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.MeasureUnit.FRAMES;
import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.ScalarType.VEC2;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.VectorValue;
import jakarta.xml.bind.annotation.XmlAttribute;

/** A place on a patrol. */
@GroupLayout(reading = ChildMatching.ATTRIBUTES)
public final class ArenaPatrolPoint extends FieldGroup {
    @XmlAttribute(name = "At")
    @FieldSpec(
            type = VEC2,
            unit = DISTANCE,
            least = -Arena.LARGEST,
            most = Arena.LARGEST,
            means = "The place to walk to.")
    VectorValue at;

    @XmlAttribute(name = "Wait")
    @FieldSpec(
            type = INT32,
            unit = FRAMES,
            least = 0,
            most = 100_000,
            byDefault = "0",
            means = "How long to stand there.")
    IntValue pause;

    public VectorValue at() {
        return at;
    }

    public IntValue pause() {
        return pause;
    }
}

package aiprof.model.profile.arena;

import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.ScalarType.VEC2;
import static aiprof.model.field.Unit.DISTANCE;
import static aiprof.model.field.Unit.FRAMES;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.value.IntValue;
import aiprof.model.value.VectorValue;
import jakarta.xml.bind.annotation.XmlAttribute;

/** A place on a patrol. */
@Layout(reading = Reading.ATTRIBUTES)
public final class PatrolPoint extends Part {
    @XmlAttribute(name = "At")
    @Spec(type = VEC2, unit = DISTANCE, least = -Arena.LARGEST, most = Arena.LARGEST, means = "The place to walk to.")
    VectorValue at;

    @XmlAttribute(name = "Wait")
    @Spec(type = INT32, unit = FRAMES, least = 0, most = 100_000, byDefault = "0", means = "How long to stand there.")
    IntValue pause;

    public VectorValue at() {
        return at;
    }

    public IntValue pause() {
        return pause;
    }
}

package aiprof.model.profile.arena;

import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.VEC2;
import static aiprof.model.field.Unit.DISTANCE;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.value.EnumValue;
import aiprof.model.value.VectorValue;
import jakarta.xml.bind.annotation.XmlAttribute;

/** Where a fighter starts. */
@Layout(reading = Reading.ATTRIBUTES)
public final class SpawnPoint extends Part {
    @XmlAttribute(name = "End")
    @Spec(type = ENUM, means = "The end that it belongs to. The sides swap ends from one duel to the next.")
    EnumValue<End> end;

    @XmlAttribute(name = "At")
    @Spec(
            type = VEC2,
            unit = DISTANCE,
            least = -Arena.LARGEST,
            most = Arena.LARGEST,
            means = "Where the fighter stands.")
    VectorValue at;

    @XmlAttribute(name = "LookAt")
    @Spec(
            type = VEC2,
            unit = DISTANCE,
            least = -Arena.LARGEST,
            most = Arena.LARGEST,
            optional = true,
            means = "The place that it faces; without it, the other end's first spawn point.")
    VectorValue lookAt;

    public EnumValue<End> end() {
        return end;
    }

    public VectorValue at() {
        return at;
    }

    public VectorValue lookAt() {
        return lookAt;
    }
}

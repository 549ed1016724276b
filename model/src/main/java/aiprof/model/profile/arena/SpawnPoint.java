package aiprof.model.profile.arena;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.VEC2;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.VectorValue;
import jakarta.xml.bind.annotation.XmlAttribute;

/** Where a fighter starts. */
@GroupLayout(reading = ChildMatching.ATTRIBUTES)
public final class SpawnPoint extends FieldGroup {
    @XmlAttribute(name = "End")
    @FieldSpec(type = ENUM, means = "The end that it belongs to. The sides swap ends from one duel to the next.")
    EnumValue<ArenaEnd> end;

    @XmlAttribute(name = "At")
    @FieldSpec(
            type = VEC2,
            unit = DISTANCE,
            least = -Arena.LARGEST,
            most = Arena.LARGEST,
            means = "Where the fighter stands.")
    VectorValue at;

    @XmlAttribute(name = "LookAt")
    @FieldSpec(
            type = VEC2,
            unit = DISTANCE,
            least = -Arena.LARGEST,
            most = Arena.LARGEST,
            optional = true,
            means = "The place that it faces; without it, the other end's first spawn point.")
    VectorValue lookAt;

    public EnumValue<ArenaEnd> end() {
        return end;
    }

    public VectorValue at() {
        return at;
    }

    public VectorValue lookAt() {
        return lookAt;
    }
}

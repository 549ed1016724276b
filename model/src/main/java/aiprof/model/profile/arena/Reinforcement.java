package aiprof.model.profile.arena;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.ScalarType.STRING;
import static aiprof.model.field.ScalarType.VEC2;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.TextValue;
import aiprof.model.field.VectorValue;
import jakarta.xml.bind.annotation.XmlAttribute;

/** A fighter who waits out of sight. */
@GroupLayout(reading = ChildMatching.ATTRIBUTES)
public final class Reinforcement extends FieldGroup {
    @XmlAttribute(name = "At")
    @FieldSpec(type = VEC2, unit = DISTANCE, least = -Arena.LARGEST, most = Arena.LARGEST, means = "Where it comes in.")
    VectorValue at;

    @XmlAttribute(name = "AlarmGroup")
    @FieldSpec(type = INT32, least = 0, most = 31, byDefault = "0", means = "The alarm that calls it.")
    IntValue alarmGroup;

    @XmlAttribute(name = "Fighter")
    @FieldSpec(
            type = STRING,
            optional = true,
            means = "Who comes, written as on the command line. Without it, another of the side's first alarm runner.")
    TextValue fighter;

    public VectorValue at() {
        return at;
    }

    public IntValue alarmGroup() {
        return alarmGroup;
    }

    public TextValue fighter() {
        return fighter;
    }
}

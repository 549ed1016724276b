package aiprof.model.profile.arena;

import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.ScalarType.STRING;
import static aiprof.model.field.ScalarType.VEC2;
import static aiprof.model.field.Unit.DISTANCE;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.value.IntValue;
import aiprof.model.value.TextValue;
import aiprof.model.value.VectorValue;
import jakarta.xml.bind.annotation.XmlAttribute;

/** A fighter who waits out of sight. */
@Layout(reading = Reading.ATTRIBUTES)
public final class Reinforcement extends Part {
    @XmlAttribute(name = "At")
    @Spec(type = VEC2, unit = DISTANCE, least = -Arena.LARGEST, most = Arena.LARGEST, means = "Where it comes in.")
    VectorValue at;

    @XmlAttribute(name = "AlarmGroup")
    @Spec(type = INT32, least = 0, most = 31, byDefault = "0", means = "The alarm that calls it.")
    IntValue alarmGroup;

    @XmlAttribute(name = "Fighter")
    @Spec(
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

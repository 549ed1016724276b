package aiprof.model.profile.arena;

import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.ScalarType.VEC2;
import static aiprof.model.field.Unit.DISTANCE;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.value.IntValue;
import aiprof.model.value.VectorValue;
import jakarta.xml.bind.annotation.XmlAttribute;

/** A console that raises an alarm. */
@Layout(reading = Reading.ATTRIBUTES)
public final class AlarmConsole extends Part {
    @XmlAttribute(name = "At")
    @Spec(type = VEC2, unit = DISTANCE, least = -Arena.LARGEST, most = Arena.LARGEST, means = "Where its user stands.")
    VectorValue at;

    @XmlAttribute(name = "AlarmGroup")
    @Spec(
            type = INT32,
            least = 0,
            most = 31,
            byDefault = "0",
            means = "The group that hears it: a bit of a character's AlarmGroups.")
    IntValue alarmGroup;

    public VectorValue at() {
        return at;
    }

    public IntValue alarmGroup() {
        return alarmGroup;
    }
}

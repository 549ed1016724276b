package aiprof.model.profile.arena;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.ScalarType.VEC2;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.VectorValue;
import jakarta.xml.bind.annotation.XmlAttribute;

/** A console that raises an alarm. */
@GroupLayout(reading = ChildMatching.ATTRIBUTES)
public final class AlarmConsole extends FieldGroup {
    @XmlAttribute(name = "At")
    @FieldSpec(
            type = VEC2,
            unit = DISTANCE,
            least = -Arena.LARGEST,
            most = Arena.LARGEST,
            means = "Where its user stands.")
    VectorValue at;

    @XmlAttribute(name = "AlarmGroup")
    @FieldSpec(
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

package aiprof.model.profile.level;

import static aiprof.model.field.ScalarType.COLOR;
import static aiprof.model.field.ScalarType.FLAGS;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.INT16;
import static aiprof.model.field.ScalarType.STRING;
import static aiprof.model.field.ScalarType.UINT16;

import aiprof.model.field.CodedEnum;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FlagsValue;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.Profile;
import aiprof.model.field.TextValue;
import aiprof.model.field.VectorValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.Collections;
import java.util.List;

/** A laser tripwire (TRIG). It matters to the AI for its id and its events. */
@XmlRootElement(name = "OSD")
@GroupLayout(bytes = 87)
public final class LaserTripwire extends Profile {
    @XmlElement(name = "Class")
    @FieldSpec(type = STRING, bytes = 63, at = 0, means = "The tripwire class, without a tag.")
    TextValue tripwireClass;

    @XmlElement(name = "TriggerId")
    @FieldSpec(type = INT16, at = 63, means = "The id that events and scripts name.")
    IntValue triggerId;

    @XmlElement(name = "Flags")
    @FieldSpec(type = FLAGS, bytes = 2, at = 65, means = "Whether it starts switched on, and how its lasers move.")
    FlagsValue<TripwireFlag> flags;

    @XmlElement(name = "LaserColor")
    @FieldSpec(type = COLOR, at = 67, means = "The colour of its lasers.")
    VectorValue laserColor;

    @XmlElement(name = "StartPosition")
    @FieldSpec(type = FLOAT, at = 71, means = "Where on their track the lasers start.")
    FloatValue startPosition;

    @XmlElement(name = "Speed")
    @FieldSpec(type = FLOAT, at = 75, means = "How fast the lasers move.")
    FloatValue speed;

    @XmlElement(name = "EmitterCount")
    @FieldSpec(type = INT16, at = 79, means = "The number of lasers.")
    IntValue emitterCount;

    @XmlElement(name = "TimeOn")
    @FieldSpec(type = INT16, at = 81, means = "How long a blinking laser is on.")
    IntValue timeOn;

    @XmlElement(name = "TimeOff")
    @FieldSpec(type = INT16, at = 83, means = "How long a blinking laser is off.")
    IntValue timeOff;

    @XmlElementWrapper(name = "Events")
    @XmlElement(name = "Event")
    @FieldSpec(
            at = 85,
            count = UINT16,
            atEnd = true,
            items = PatrolConsoleActionCatalog.Events.class,
            means = "What crossing a laser sets off.")
    List<PatrolOrConsoleAction> events;

    public List<PatrolOrConsoleAction> events() {
        return Collections.unmodifiableList(events);
    }

    /** The switches of a tripwire. */
    enum TripwireFlag implements CodedEnum {
        None(0),
        InitialActive(0x8),
        ReverseAnim(0x10),
        PingPong(0x20);

        private final long code;

        TripwireFlag(long code) {
            this.code = code;
        }

        @Override
        public long code() {
            return code;
        }
    }
}

package aiprof.model.profile.level;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.ScalarType.FLAGS;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.INT16;
import static aiprof.model.field.ScalarType.STRING;
import static aiprof.model.field.ScalarType.UINT16;
import static aiprof.model.field.ScalarType.VEC3;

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

/** A door (DOOR). It matters to the AI for its id and its events. */
@XmlRootElement(name = "OSD")
@GroupLayout(bytes = 213)
public final class Door extends Profile {
    @XmlElement(name = "Class")
    @FieldSpec(type = STRING, bytes = 63, at = 0, means = "The door class, without a tag.")
    TextValue doorClass;

    @XmlElement(name = "DoorId")
    @FieldSpec(type = INT16, at = 63, means = "The id that events and scripts name.")
    IntValue doorId;

    @XmlElement(name = "KeyId")
    @FieldSpec(type = INT16, at = 65, means = "The key that opens it.")
    IntValue keyId;

    @XmlElement(name = "Flags")
    @FieldSpec(type = FLAGS, bytes = 2, at = 67, means = "How it starts, and how it opens.")
    FlagsValue<DoorFlag> flags;

    @XmlElement(name = "Center")
    @FieldSpec(type = VEC3, at = 69, unit = DISTANCE, means = "The middle of the doorway.")
    VectorValue center;

    @XmlElement(name = "SquaredActivationRadius")
    @FieldSpec(type = FLOAT, at = 81, means = "The square of the distance at which it opens.")
    FloatValue squaredActivationRadius;

    @XmlElement(name = "Texture1")
    @FieldSpec(type = STRING, bytes = 63, at = 85, means = "The texture of one side.")
    TextValue texture1;

    @XmlElement(name = "Texture2")
    @FieldSpec(type = STRING, bytes = 63, at = 148, means = "The texture of the other side.")
    TextValue texture2;

    @XmlElementWrapper(name = "Events")
    @XmlElement(name = "Event")
    @FieldSpec(
            at = 211,
            count = UINT16,
            atEnd = true,
            items = PatrolConsoleActionCatalog.Events.class,
            means = "What the door sets off.")
    List<PatrolOrConsoleAction> events;

    public List<PatrolOrConsoleAction> events() {
        return Collections.unmodifiableList(events);
    }

    /** The switches of a door. */
    enum DoorFlag implements CodedEnum {
        None(0),
        InitialLocked(0x1),
        InDoorFrame(0x4),
        Manual(0x10),
        DoubleDoor(0x80),
        Mirror(0x100),
        OneWay(0x200),
        Reverse(0x400),
        Jammed(0x800),
        InitialOpen(0x1000);

        private final long code;

        DoorFlag(long code) {
            this.code = code;
        }

        @Override
        public long code() {
            return code;
        }
    }
}

package aiprof.model.profile.level;

import static aiprof.model.field.ScalarType.FLAGS;
import static aiprof.model.field.ScalarType.INT16;
import static aiprof.model.field.ScalarType.STRING;
import static aiprof.model.field.ScalarType.UINT16;

import aiprof.model.field.CodedEnum;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FlagsValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.Profile;
import aiprof.model.field.TextValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.Collections;
import java.util.List;

/** A console (CONS), which the player or an AI works to run its events. */
@XmlRootElement(name = "OSD")
@GroupLayout(bytes = 258)
public final class LevelConsole extends Profile {
    @XmlElement(name = "Class")
    @FieldSpec(
            type = STRING,
            bytes = 63,
            at = 0,
            refers = "CONS",
            ifMissing = "Nobody can use the console, and the game crashes if one of its textures is empty too.",
            means = "The console class, without a tag.")
    TextValue consoleClass;

    @XmlElement(name = "ConsoleId")
    @FieldSpec(type = INT16, at = 63, means = "The id that events and scripts name.")
    IntValue consoleId;

    @XmlElement(name = "Flags")
    @FieldSpec(
            type = FLAGS,
            bytes = 2,
            at = 65,
            means = "InitialActive makes it usable from the start. IsAlarm lets AIs find it, but raises no alarm.")
    FlagsValue<ConsoleFlag> flags;

    @XmlElement(name = "InactiveTexture")
    @FieldSpec(
            type = STRING,
            bytes = 63,
            at = 67,
            means = "Its screen while it is switched off. If empty, the class's.")
    TextValue inactiveTexture;

    @XmlElement(name = "ActiveTexture")
    @FieldSpec(type = STRING, bytes = 63, at = 130, means = "Its screen while it can be used. If empty, the class's.")
    TextValue activeTexture;

    @XmlElement(name = "TriggeredTexture")
    @FieldSpec(type = STRING, bytes = 63, at = 193, means = "Its screen after use. If empty, the class's.")
    TextValue triggeredTexture;

    @XmlElementWrapper(name = "Events")
    @XmlElement(name = "Event")
    @FieldSpec(
            at = 256,
            count = UINT16,
            atEnd = true,
            items = PatrolConsoleActionCatalog.Events.class,
            means = "What using it does, in order. It works once, until a script resets it.")
    List<PatrolOrConsoleAction> events;

    public IntValue consoleId() {
        return consoleId;
    }

    public FlagsValue<ConsoleFlag> flags() {
        return flags;
    }

    public List<PatrolOrConsoleAction> events() {
        return Collections.unmodifiableList(events);
    }

    /** The switches of a console. */
    public enum ConsoleFlag implements CodedEnum {
        None(0),
        InitialActive(0x8),
        Punch(0x20),
        IsAlarm(0x40);

        private final long code;

        ConsoleFlag(long code) {
            this.code = code;
        }

        @Override
        public long code() {
            return code;
        }
    }
}

package aiprof.model.profile.level;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.ScalarType.FLAGS;
import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.ScalarType.STRING;
import static aiprof.model.field.ScalarType.UINT8;
import static aiprof.model.field.ScalarType.VEC3;

import aiprof.model.field.CodedEnum;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FlagsValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.Profile;
import aiprof.model.field.TextValue;
import aiprof.model.field.VectorValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlRootElement;

/** A trigger volume (TRGV): a box that calls script functions for the characters in it. */
@XmlRootElement(name = "OSD")
@GroupLayout(bytes = 315)
public final class TriggerVolume extends Profile {
    @XmlElement(name = "Name")
    @FieldSpec(type = STRING, bytes = 63, at = 0, means = "The name that scripts use.")
    TextValue name;

    @XmlElement(name = "Scripts")
    @FieldSpec(at = 63, means = "The level script functions that it calls with a character's name.")
    VolumeScripts scripts;

    @XmlElement(name = "Teams")
    @FieldSpec(
            type = UINT8,
            at = 159,
            means = "A bit for each team that trips it: 1 for Konoko, 2 for TCTF, 4 for Syndicate and so on.")
    IntValue teams;

    @XmlElement(name = "Size")
    @FieldSpec(
            type = VEC3,
            at = 163,
            unit = DISTANCE,
            means = "Its extent along each axis, from the corner at Position.")
    VectorValue size;

    @XmlElement(name = "TriggerVolumeId")
    @FieldSpec(type = INT32, at = 175, means = "Its id, which must be unique and not 0.")
    IntValue id;

    @XmlElement(name = "ParentId")
    @FieldSpec(
            type = INT32,
            at = 179,
            refers = "TRGV",
            ifMissing = "The game complains every frame, and calls none of the parent's functions.",
            harm = FieldSpec.Harm.WARNING,
            none = "0",
            means = "A volume whose Teams it takes, and whose functions it calls too; 0 is none.")
    IntValue parentId;

    @XmlElement(name = "Notes")
    @FieldSpec(type = STRING, bytes = 128, at = 183, means = "A remark for the level editor.")
    TextValue notes;

    @XmlElement(name = "Flags")
    @FieldSpec(
            type = FLAGS,
            bytes = 4,
            at = 311,
            means = "Which functions fire only once or start switched off, and whether only the player trips it.")
    FlagsValue<VolumeFlag> flags;

    public TextValue name() {
        return name;
    }

    public IntValue teams() {
        return teams;
    }

    public VectorValue size() {
        return size;
    }

    public IntValue id() {
        return id;
    }

    public IntValue parentId() {
        return parentId;
    }

    public FlagsValue<VolumeFlag> flags() {
        return flags;
    }

    /** The switches of a trigger volume. */
    public enum VolumeFlag implements CodedEnum.Bits {
        None,
        OneTimeEnter,
        OneTimeInside,
        OneTimeExit,
        EnterDisabled,
        InsideDisabled,
        ExitDisabled,
        Disabled,
        PlayerOnly
    }

    /** The functions of a trigger volume. */
    @GroupLayout(bytes = 96)
    public static final class VolumeScripts extends FieldGroup {
        @XmlElement(name = "Entry")
        @FieldSpec(
                type = STRING,
                bytes = 32,
                at = 0,
                refers = FieldSpec.FUNCTION,
                none = "",
                means = "Called when a character comes in.")
        TextValue entry;

        @XmlElement(name = "Inside")
        @FieldSpec(
                type = STRING,
                bytes = 32,
                at = 32,
                refers = FieldSpec.FUNCTION,
                none = "",
                means = "Called on every frame that a character is inside.")
        TextValue inside;

        @XmlElement(name = "Exit")
        @FieldSpec(
                type = STRING,
                bytes = 32,
                at = 64,
                refers = FieldSpec.FUNCTION,
                none = "",
                means = "Called when a character leaves.")
        TextValue exit;
    }
}

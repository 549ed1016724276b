package aiprof.model.profile.combat;

import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.ScalarType.STRING;

import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.Profile;
import aiprof.model.field.TextValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlRootElement;

/** A combat profile (CMBT): what an AI does at each range. */
@XmlRootElement(name = "OSD")
@GroupLayout(bytes = 144)
public final class CombatProfile extends Profile {
    /** The bits of {@code CombatId} that hold the id. The others are flags. */
    public static final int ID_BITS = 0xFFFF;

    @XmlElement(name = "Name")
    @FieldSpec(type = STRING, bytes = 64, at = 0, means = "A label.")
    TextValue name;

    @XmlElement(name = "CombatId")
    @FieldSpec(
            type = INT32,
            at = 64,
            means =
                    "The low 16 bits are the id that characters name. Bit 16 makes an alarm runner fight back when knocked down.")
    IntValue combatId;

    @XmlElement(name = "Behaviors")
    @FieldSpec(at = 68, means = "What the AI does in each range slot.")
    RangeBehaviors behaviors;

    @XmlElement(name = "Combat")
    @FieldSpec(at = 88, means = "The ranges, and what the AI does without a usable gun.")
    CombatSettings combat;

    @XmlElement(name = "Panic")
    @FieldSpec(at = 108, means = "How long a non-combatant cowers.")
    PanicSettings panic;

    @XmlElement(name = "Alarm")
    @FieldSpec(at = 124, means = "How the AI runs for an alarm console.")
    AlarmSettings alarm;

    public TextValue name() {
        return name;
    }

    public IntValue combatId() {
        return combatId;
    }

    public RangeBehaviors behaviors() {
        return behaviors;
    }

    public CombatSettings combat() {
        return combat;
    }

    public PanicSettings panic() {
        return panic;
    }

    public AlarmSettings alarm() {
        return alarm;
    }

    public boolean fightsBackWhenKnockedDown() {
        return (combatId.or(0) & 0x1_0000) != 0;
    }
}

package aiprof.model.profile.level;

import static aiprof.model.field.ScalarType.FLAGS;
import static aiprof.model.field.ScalarType.INT16;
import static aiprof.model.field.ScalarType.STRING;

import aiprof.model.field.CodedEnum;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FlagsValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.Profile;
import aiprof.model.field.TextValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlRootElement;

/** A turret (TURR), which shoots at the nearest character of its teams. */
@XmlRootElement(name = "OSD")
@GroupLayout(bytes = 107)
public final class Turret extends Profile {
    @XmlElement(name = "Class")
    @FieldSpec(
            type = STRING,
            bytes = 63,
            at = 0,
            refers = "TURR",
            ifMissing = "The game uses its first turret class instead.",
            harm = FieldSpec.Harm.WARNING,
            means = "The turret class, without a tag, which has the gun and the aim.")
    TextValue turretClass;

    @XmlElement(name = "TurretId")
    @FieldSpec(type = INT16, at = 63, means = "The id that events and scripts name.")
    IntValue turretId;

    @XmlElement(name = "Flags")
    @FieldSpec(type = FLAGS, bytes = 2, at = 65, means = "InitialActive switches it on from the start.")
    FlagsValue<TurretFlag> flags;

    @XmlElement(name = "TargetedTeams")
    @FieldSpec(type = FLAGS, bytes = 4, at = 103, means = "The teams that it shoots at, whoever is hostile to whom.")
    FlagsValue<TeamFlag> targetedTeams;

    public IntValue turretId() {
        return turretId;
    }

    public FlagsValue<TurretFlag> flags() {
        return flags;
    }

    public FlagsValue<TeamFlag> targetedTeams() {
        return targetedTeams;
    }

    /** The switches of a turret. */
    public enum TurretFlag implements CodedEnum {
        None(0),
        InitialActive(0x2);

        private final long code;

        TurretFlag(long code) {
            this.code = code;
        }

        @Override
        public long code() {
            return code;
        }
    }

    /** A bit for each team. */
    public enum TeamFlag implements CodedEnum.Bits {
        None,
        Konoko,
        TCTF,
        Syndicate,
        Neutral,
        SecurityGuard,
        RogueKonoko,
        Switzerland,
        SyndicateAccessory
    }
}

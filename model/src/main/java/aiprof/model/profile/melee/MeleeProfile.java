package aiprof.model.profile.melee;

import static aiprof.model.field.MeasureUnit.FACTOR;
import static aiprof.model.field.MeasureUnit.FRAMES;
import static aiprof.model.field.MeasureUnit.PERCENT;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.INT16;
import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.ScalarType.STRING;

import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.Profile;
import aiprof.model.field.TextValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** A melee profile (MELE): the techniques that an AI picks from, and how well it defends. */
@XmlRootElement(name = "OSD")
@GroupLayout(bytes = 204)
public final class MeleeProfile extends Profile {
    @XmlElement(name = "MeleeId")
    @FieldSpec(type = INT32, at = 0, means = "The id that characters name.")
    IntValue meleeId;

    @XmlElement(name = "Name")
    @FieldSpec(type = STRING, bytes = 64, at = 4, means = "A label.")
    TextValue name;

    @XmlElement(name = "CharacterClass")
    @FieldSpec(
            type = STRING,
            bytes = 64,
            at = 68,
            refers = "ONCC",
            ifMissing = "The game checks and measures the moves against the level's first class instead.",
            means =
                    "The class, without a tag, whose animations are used to check and measure the moves. A fighter plays its own.")
    TextValue characterClass;

    @XmlElement(name = "Notice")
    @FieldSpec(
            type = INT32,
            at = 132,
            unit = PERCENT,
            means = "The chance of reacting to an attack by dodging or taking guard. Blocking does not need it.")
    IntValue notice;

    @XmlElement(name = "Dodge")
    @FieldSpec(at = 136, means = "The chance of dodging a noticed attack.")
    DodgeChance dodge;

    @XmlElement(name = "BlockSkill")
    @FieldSpec(at = 148, means = "The chance that a valid guard succeeds.")
    BlockSkill blockSkill;

    @XmlElement(name = "NotBlocked")
    @FieldSpec(type = FLOAT, at = 156, unit = FACTOR, means = "Scales attack weights while the target cannot block.")
    FloatValue notBlocked;

    @XmlElement(name = "MustChangeStance")
    @FieldSpec(
            type = FLOAT,
            at = 160,
            unit = FACTOR,
            means = "Scales an attack's weight when the target guards the wrong height.")
    FloatValue mustChangeStance;

    @XmlElement(name = "BlockedButUnblockable")
    @FieldSpec(
            type = FLOAT,
            at = 164,
            unit = FACTOR,
            means = "Scales an unblockable attack's weight while the target can block.")
    FloatValue blockedButUnblockable;

    @XmlElement(name = "BlockedButHasStagger")
    @FieldSpec(
            type = FLOAT,
            at = 168,
            unit = FACTOR,
            means = "Scales the weight of an attack that staggers a blocking target.")
    FloatValue blockedButHasStagger;

    @XmlElement(name = "BlockedButHasBlockstun")
    @FieldSpec(
            type = FLOAT,
            at = 172,
            unit = FACTOR,
            aliases = "BlockedButHasBlockStun",
            means = "Scales the weight of an attack that stuns a blocking target for 15 frames or more.")
    FloatValue blockedButHasBlockstun;

    @XmlElement(name = "Blocked")
    @FieldSpec(
            type = FLOAT,
            at = 176,
            unit = FACTOR,
            means = "Scales the weight of an attack that the target can simply block.")
    FloatValue blocked;

    @XmlElement(name = "ThrowDanger")
    @FieldSpec(
            type = FLOAT,
            at = 180,
            unit = FACTOR,
            means = "Scales the weight of a throw that would land its victim in a danger zone.")
    FloatValue throwDanger;

    @XmlElement(name = "DazedMinFrames")
    @FieldSpec(
            type = INT16,
            at = 184,
            unit = FRAMES,
            dead = true,
            means = "Never read. The class's DazedMinFrames counts.")
    IntValue dazedMinFrames;

    @XmlElement(name = "DazedMaxFrames")
    @FieldSpec(
            type = INT16,
            at = 186,
            unit = FRAMES,
            dead = true,
            means = "Never read. The class's DazedMaxFrames counts.")
    IntValue dazedMaxFrames;

    @XmlElementWrapper(name = "Attacks")
    @XmlElement(name = "Technique")
    @FieldSpec(at = 188, means = "The techniques for attacking. More than 32 crash the game.")
    List<Technique> attacks;

    @XmlElementWrapper(name = "Evades")
    @XmlElement(name = "Technique")
    @FieldSpec(at = 192, means = "The techniques for dodging a blow, each one Evade move. More than 32 crash the game.")
    List<Technique> evades;

    @XmlElementWrapper(name = "Maneuvers")
    @XmlElement(name = "Technique")
    @FieldSpec(
            at = 196,
            means =
                    "The techniques for waiting a turn when three or more AIs share a target. More than 32 crash the game.")
    List<Technique> maneuvers;

    public IntValue meleeId() {
        return meleeId;
    }

    public TextValue name() {
        return name;
    }

    public TextValue characterClass() {
        return characterClass;
    }

    public IntValue notice() {
        return notice;
    }

    public DodgeChance dodge() {
        return dodge;
    }

    public BlockSkill blockSkill() {
        return blockSkill;
    }

    public FloatValue notBlocked() {
        return notBlocked;
    }

    public FloatValue mustChangeStance() {
        return mustChangeStance;
    }

    public FloatValue blockedButUnblockable() {
        return blockedButUnblockable;
    }

    public FloatValue blockedButHasStagger() {
        return blockedButHasStagger;
    }

    public FloatValue blockedButHasBlockstun() {
        return blockedButHasBlockstun;
    }

    public FloatValue blocked() {
        return blocked;
    }

    public FloatValue throwDanger() {
        return throwDanger;
    }

    public IntValue dazedMinFrames() {
        return dazedMinFrames;
    }

    public IntValue dazedMaxFrames() {
        return dazedMaxFrames;
    }

    public List<Technique> attacks() {
        return Collections.unmodifiableList(attacks);
    }

    public List<Technique> evades() {
        return Collections.unmodifiableList(evades);
    }

    public List<Technique> maneuvers() {
        return Collections.unmodifiableList(maneuvers);
    }

    public List<Technique> techniques(TechniqueBranch branch) {
        return switch (branch) {
            case ATTACK -> attacks();
            case EVADE -> evades();
            case MANEUVER -> maneuvers();
        };
    }

    /** The techniques of all three lists, in stored order. */
    public List<Technique> techniques() {
        return Stream.of(attacks, evades, maneuvers).flatMap(List::stream).toList();
    }
}

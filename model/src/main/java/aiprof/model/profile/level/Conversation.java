package aiprof.model.profile.level;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.ScalarType.FLAGS;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.INT16;
import static aiprof.model.field.ScalarType.STRING;
import static aiprof.model.field.ScalarType.UINT8;

import aiprof.model.field.CodedEnum;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FlagsValue;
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

/** A neutral behaviour (NEUT): how an AI hails the player, what it says and what it gives. */
@XmlRootElement(name = "OSD")
@GroupLayout(bytes = 220)
public final class Conversation extends Profile {
    @XmlElement(name = "Name")
    @FieldSpec(type = STRING, bytes = 32, at = 0, means = "The name that scripts use.")
    TextValue name;

    @XmlElement(name = "NeutralId")
    @FieldSpec(type = INT16, at = 32, means = "The id that a character's NeutralId names.")
    IntValue neutralId;

    @XmlElement(name = "Flags")
    @FieldSpec(
            type = FLAGS,
            bytes = 4,
            at = 36,
            means = "Whether a talk that was broken off resumes, and whether the player can walk away.")
    FlagsValue<Interruption> flags;

    @XmlElement(name = "Ranges")
    @FieldSpec(at = 40, means = "The distances at which the talk begins and ends.")
    Ranges ranges;

    @XmlElement(name = "Speech")
    @FieldSpec(at = 56, means = "The sounds played around the talk.")
    Speech speech;

    @XmlElement(name = "Script")
    @FieldSpec(at = 152, means = "The level script function that the talk calls.")
    AfterTalk script;

    @XmlElement(name = "Rewards")
    @FieldSpec(at = 184, means = "What a line with GiveItems hands over.")
    Rewards rewards;

    @XmlElementWrapper(name = "DialogLines")
    @XmlElement(name = "DialogLine")
    @FieldSpec(at = 34, count = INT16, atEnd = true, means = "The lines, in order. The game has room for 10.")
    List<DialogLine> lines;

    public Ranges ranges() {
        return ranges;
    }

    public Rewards rewards() {
        return rewards;
    }

    public List<DialogLine> lines() {
        return Collections.unmodifiableList(lines);
    }

    /** What happens when a talk is broken off. */
    enum Interruption implements CodedEnum.Bits {
        None,
        NoResume,
        NoResumeAfterGive,
        Uninterruptible
    }

    /** The rewards that are not counted. */
    enum Item implements CodedEnum.Bits {
        None,
        Shield,
        Invisibility,
        LSI
    }

    /** The switches of one line. */
    public enum LineFlag implements CodedEnum.Bits {
        None,
        IsPlayer,
        GiveItems,
        AnimOnce,
        OtherAnimOnce
    }

    /** The distances of a talk. */
    @GroupLayout(bytes = 16)
    public static final class Ranges extends FieldGroup {
        @XmlElement(name = "Trigger")
        @FieldSpec(type = FLOAT, at = 0, unit = DISTANCE, means = "The AI hails a player who comes this near.")
        FloatValue trigger;

        @XmlElement(name = "Talk")
        @FieldSpec(type = FLOAT, at = 4, unit = DISTANCE, means = "The action key starts the talk from this near.")
        FloatValue talk;

        @XmlElement(name = "Follow")
        @FieldSpec(
                type = FLOAT,
                at = 8,
                unit = DISTANCE,
                means = "The AI gives up once it is this far from where it began.")
        FloatValue follow;

        @XmlElement(name = "Enemy")
        @FieldSpec(
                type = FLOAT,
                at = 12,
                unit = DISTANCE,
                means = "An enemy this near to either of the two breaks the talk off.")
        FloatValue enemy;

        public FloatValue trigger() {
            return trigger;
        }

        public FloatValue talk() {
            return talk;
        }

        public FloatValue follow() {
            return follow;
        }
    }

    /** The names of sounds. */
    @GroupLayout(bytes = 96)
    static final class Speech extends FieldGroup {
        @XmlElement(name = "Trigger")
        @FieldSpec(type = STRING, bytes = 32, at = 0, means = "Said to hail the player.")
        TextValue trigger;

        @XmlElement(name = "Abort")
        @FieldSpec(type = STRING, bytes = 32, at = 32, means = "Said when the player walks away.")
        TextValue abort;

        @XmlElement(name = "Enemy")
        @FieldSpec(type = STRING, bytes = 32, at = 64, means = "Said when an enemy breaks the talk off.")
        TextValue enemy;
    }

    /** The one function of a talk. */
    @GroupLayout(bytes = 32)
    static final class AfterTalk extends FieldGroup {
        @XmlElement(name = "AfterTalk")
        @FieldSpec(
                type = STRING,
                bytes = 32,
                at = 0,
                refers = FieldSpec.FUNCTION,
                none = "",
                means = "Called with the AI's name after the last line.")
        TextValue function;
    }

    /** What the AI gives. */
    @GroupLayout(bytes = 36)
    public static final class Rewards extends FieldGroup {
        @XmlElement(name = "WeaponClass")
        @FieldSpec(
                type = STRING,
                bytes = 32,
                at = 0,
                refers = "ONWC",
                ifMissing = "No weapon is given.",
                harm = FieldSpec.Harm.WARNING,
                none = "",
                means = "A weapon, without a tag.")
        TextValue weaponClass;

        @XmlElement(name = "Ammo")
        @FieldSpec(type = UINT8, at = 32, means = "Clips of ballistic ammunition.")
        IntValue ammo;

        @XmlElement(name = "EnergyCell")
        @FieldSpec(type = UINT8, at = 33, means = "Energy cells.")
        IntValue energyCell;

        @XmlElement(name = "Hypo")
        @FieldSpec(type = UINT8, at = 34, means = "Hypos.")
        IntValue hypo;

        @XmlElement(name = "Other")
        @FieldSpec(type = FLAGS, bytes = 1, at = 35, means = "A shield, a cloak or the LSI.")
        FlagsValue<Item> other;

        public boolean hasAny() {
            return weaponClass.given().isPresent()
                    || ammo.isSet()
                    || energyCell.isSet()
                    || hypo.isSet()
                    || other.bits() != 0;
        }

        /** Whether there is surely nothing to give. */
        public boolean isEmpty() {
            return !hasAny() && node().children().stream().allMatch(reward -> reward.value() != null);
        }
    }

    /** One line of a talk. */
    @GroupLayout(bytes = 40)
    public static final class DialogLine extends FieldGroup {
        @XmlElement(name = "Flags")
        @FieldSpec(
                type = FLAGS,
                bytes = 2,
                at = 0,
                means = "IsPlayer makes the player the speaker, and GiveItems hands over the rewards.")
        FlagsValue<LineFlag> flags;

        @XmlElement(name = "Anim")
        @FieldSpec(type = INT16, at = 4, means = "The number of the speaker's animation type; 0 is none.")
        IntValue anim;

        @XmlElement(name = "OtherAnim")
        @FieldSpec(type = INT16, at = 6, means = "The number of the listener's animation type; 0 is none.")
        IntValue otherAnim;

        @XmlElement(name = "SpeechName")
        @FieldSpec(type = STRING, bytes = 32, at = 8, means = "The sound. The line lasts as long as it does.")
        TextValue speechName;

        public FlagsValue<LineFlag> flags() {
            return flags;
        }

        public IntValue anim() {
            return anim;
        }

        public IntValue otherAnim() {
            return otherAnim;
        }
    }
}

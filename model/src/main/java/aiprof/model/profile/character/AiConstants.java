package aiprof.model.profile.character;

import static aiprof.model.field.MeasureUnit.FACTOR;
import static aiprof.model.field.MeasureUnit.FRAMES;
import static aiprof.model.field.MeasureUnit.PERCENT;
import static aiprof.model.field.ScalarType.FLAGS;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.INT16;
import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.ScalarType.UINT16;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FlagsValue;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.profile.game.AiFlag;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import java.util.Collections;
import java.util.List;

/** How a class's AI senses, aims and dodges. */
@GroupLayout(bytes = 780)
public final class AiConstants extends FieldGroup {
    @XmlElement(name = "Flags")
    @FieldSpec(
            type = FLAGS,
            bytes = 4,
            at = 0,
            means =
                    "EnableMeleeFireDodge is the master switch for dodging gunfire; ShootDodge and RunAwayDodge choose how.")
    FlagsValue<AiFlag> flags;

    @XmlElement(name = "RotationSpeed")
    @FieldSpec(type = FLOAT, at = 4, unit = FACTOR, means = "Scales the body's turning speed of 3.6 degrees a frame.")
    FloatValue rotationSpeed;

    @XmlElement(name = "DazedMinFrames")
    @FieldSpec(
            type = UINT16,
            at = 8,
            unit = FRAMES,
            means = "The shortest time that the AI lies dazed after a knockdown.")
    IntValue dazedMinFrames;

    @XmlElement(name = "DazedMaxFrames")
    @FieldSpec(
            type = UINT16,
            at = 10,
            unit = FRAMES,
            means = "The limit of the time that the AI lies dazed after a knockdown.")
    IntValue dazedMaxFrames;

    @XmlElement(name = "DodgeReactFrames")
    @FieldSpec(
            type = INT32,
            at = 12,
            unit = FRAMES,
            means = "How long the AI stands in a firing spread before it dodges, in steps of 5.")
    IntValue dodgeReactFrames;

    @XmlElement(name = "DodgeTimeScale")
    @FieldSpec(
            type = FLOAT,
            at = 16,
            unit = FACTOR,
            means = "Scales how long and how hard the AI dodges. Below 0.275 it ignores firing spreads.")
    FloatValue dodgeTimeScale;

    @XmlElement(name = "DodgeWeightScale")
    @FieldSpec(
            type = FLOAT,
            at = 20,
            means = "An offset to the strength of a dodge, not a multiplier. At 0.2 or less the AI never dodges.")
    FloatValue dodgeWeightScale;

    @XmlElement(name = "Targeting")
    @FieldSpec(at = 24, means = "How the AI leads a moving target.")
    TargetingConstants targeting;

    @XmlElementWrapper(name = "WeaponSkills")
    @XmlElement(name = "AIWeaponSkill")
    @FieldSpec(at = 52, capacity = 13, means = "One skill for each SkillIndex that a weapon can name.")
    List<WeaponSkill> weaponSkills;

    @XmlElement(name = "DeadMakeSureDelay")
    @FieldSpec(type = INT32, at = 364, unit = FRAMES, means = "How long the AI keeps shooting after a kill.")
    IntValue deadMakeSureDelay;

    @XmlElement(name = "InvestigateBodyDelay")
    @FieldSpec(type = INT32, at = 368, unit = FRAMES, means = "How long the AI stands over a body.")
    IntValue investigateBodyDelay;

    @XmlElement(name = "LostContactDelay")
    @FieldSpec(
            type = INT32,
            at = 372,
            unit = FRAMES,
            dead = true,
            means =
                    "Only 0 matters: an AI that loses its enemy then turns straight to another definite one, instead of pursuing. HostileThreatDefiniteTimer decides when combat ends.")
    IntValue lostContactDelay;

    @XmlElement(name = "DeadTauntChance")
    @FieldSpec(type = INT32, at = 376, unit = PERCENT, means = "The chance of a taunt after a melee kill.")
    IntValue deadTauntChance;

    @XmlElement(name = "GoForGunChance")
    @FieldSpec(
            type = INT32,
            at = 380,
            unit = PERCENT,
            means = "The chance that an unarmed AI goes for a gun on the floor.")
    IntValue goForGunChance;

    @XmlElement(name = "RunPickupChance")
    @FieldSpec(type = INT32, at = 384, unit = PERCENT, means = "The chance of picking a gun up with a roll or slide.")
    IntValue runPickupChance;

    @XmlElement(name = "CombatId")
    @FieldSpec(
            type = INT16,
            at = 388,
            dead = true,
            means = "The level editor's default. In play, the character's own CombatId counts.")
    IntValue combatId;

    @XmlElement(name = "MeleeId")
    @FieldSpec(
            type = INT16,
            at = 390,
            means =
                    "The level editor's default. In play it counts only when the game swaps a character's class for this one.")
    IntValue meleeId;

    @XmlElement(name = "SoundConstants")
    @FieldSpec(at = 392, means = "What the AI says, and how often.")
    SoundConstants sounds;

    @XmlElement(name = "VisionConstants")
    @FieldSpec(at = 724, means = "The two fields of view.")
    VisionConstants vision;

    @XmlElement(name = "HostileThreatDefiniteTimer")
    @FieldSpec(
            type = INT32,
            at = 752,
            unit = FRAMES,
            means = "How long any unseen contact stays definite. Combat ends when it runs out.")
    IntValue hostileThreatDefiniteTimer;

    @XmlElement(name = "HostileThreatStrongTimer")
    @FieldSpec(type = INT32, at = 756, unit = FRAMES, means = "How long any contact stays strong.")
    IntValue hostileThreatStrongTimer;

    @XmlElement(name = "HostileThreatWeakTimer")
    @FieldSpec(type = INT32, at = 760, unit = FRAMES, means = "How long any contact stays weak before it is forgotten.")
    IntValue hostileThreatWeakTimer;

    @XmlElement(name = "FriendlyThreatDefiniteTimer")
    @FieldSpec(
            type = INT32,
            at = 764,
            unit = FRAMES,
            means =
                    "How long alert stays High before it falls to Medium; 0 is for ever. It has nothing to do with friends.")
    IntValue friendlyThreatDefiniteTimer;

    @XmlElement(name = "FriendlyThreatStrongTimer")
    @FieldSpec(
            type = INT32,
            at = 768,
            unit = FRAMES,
            means = "How long alert stays Medium before it falls to Low; 0 is for ever.")
    IntValue friendlyThreatStrongTimer;

    @XmlElement(name = "FriendlyThreatWeakTimer")
    @FieldSpec(
            type = INT32,
            at = 772,
            unit = FRAMES,
            means = "How long alert stays Low before it falls to Lull; 0 is for ever.")
    IntValue friendlyThreatWeakTimer;

    @XmlElement(name = "EarshotRadius")
    @FieldSpec(
            type = FLOAT,
            at = 776,
            unit = FACTOR,
            means = "Scales the distance at which sounds are heard; 1 is normal. It is not a radius.")
    FloatValue earshotRadius;

    public FlagsValue<AiFlag> flags() {
        return flags;
    }

    public FloatValue rotationSpeed() {
        return rotationSpeed;
    }

    public IntValue dazedMinFrames() {
        return dazedMinFrames;
    }

    public IntValue dazedMaxFrames() {
        return dazedMaxFrames;
    }

    public IntValue dodgeReactFrames() {
        return dodgeReactFrames;
    }

    public FloatValue dodgeTimeScale() {
        return dodgeTimeScale;
    }

    public FloatValue dodgeWeightScale() {
        return dodgeWeightScale;
    }

    public TargetingConstants targeting() {
        return targeting;
    }

    public List<WeaponSkill> weaponSkills() {
        return Collections.unmodifiableList(weaponSkills);
    }

    public IntValue lostContactDelay() {
        return lostContactDelay;
    }

    public IntValue deadMakeSureDelay() {
        return deadMakeSureDelay;
    }

    public IntValue investigateBodyDelay() {
        return investigateBodyDelay;
    }

    public IntValue deadTauntChance() {
        return deadTauntChance;
    }

    public IntValue goForGunChance() {
        return goForGunChance;
    }

    public IntValue runPickupChance() {
        return runPickupChance;
    }

    public IntValue combatId() {
        return combatId;
    }

    public IntValue meleeId() {
        return meleeId;
    }

    public SoundConstants sounds() {
        return sounds;
    }

    public VisionConstants vision() {
        return vision;
    }

    public IntValue hostileThreatDefiniteTimer() {
        return hostileThreatDefiniteTimer;
    }

    public IntValue hostileThreatStrongTimer() {
        return hostileThreatStrongTimer;
    }

    public IntValue hostileThreatWeakTimer() {
        return hostileThreatWeakTimer;
    }

    public IntValue friendlyThreatDefiniteTimer() {
        return friendlyThreatDefiniteTimer;
    }

    public IntValue friendlyThreatStrongTimer() {
        return friendlyThreatStrongTimer;
    }

    public IntValue friendlyThreatWeakTimer() {
        return friendlyThreatWeakTimer;
    }

    public FloatValue earshotRadius() {
        return earshotRadius;
    }
}

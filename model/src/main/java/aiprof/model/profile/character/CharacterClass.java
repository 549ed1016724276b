package aiprof.model.profile.character;

import static aiprof.model.field.MeasureUnit.FACTOR;
import static aiprof.model.field.MeasureUnit.FRAMES;
import static aiprof.model.field.MeasureUnit.HIT_POINTS;
import static aiprof.model.field.MeasureUnit.PERCENT;
import static aiprof.model.field.ScalarType.FLAGS;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.INT16;
import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.ScalarType.LINK;
import static aiprof.model.field.ScalarType.STRING;
import static aiprof.model.field.ScalarType.UINT16;
import static aiprof.model.field.ScalarType.UINT8;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FlagsValue;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.LinkValue;
import aiprof.model.field.Profile;
import aiprof.model.field.TextValue;
import aiprof.model.profile.game.BoneFlag;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.Collections;
import java.util.List;

/** A character class (ONCC): a body, its animations, and how its AI senses, aims and dodges. */
@XmlRootElement(name = "ONCC")
@GroupLayout(bytes = 3216)
public final class CharacterClass extends Profile {
    @XmlElement(name = "AirConstants")
    @FieldSpec(at = 0, means = "Gravity and jumping.")
    AirConstants air;

    @XmlElement(name = "ShadowConstants")
    @FieldSpec(at = 32, means = "The shadow under the character.")
    ShadowConstants shadowConstants;

    @XmlElement(name = "JumpConstants")
    @FieldSpec(at = 60, means = "The size of a jump, which nothing reads.")
    JumpConstants jumpConstants;

    @XmlElement(name = "CoverConstants")
    @FieldSpec(at = 68, means = "A search for cover, which nothing reads.")
    CoverConstants coverConstants;

    @XmlElement(name = "AutoFreezeConstants")
    @FieldSpec(at = 84, means = "The distances of an automatic freeze, which nothing reads.")
    AutoFreezeConstants autoFreezeConstants;

    @XmlElement(name = "InventoryConstants")
    @FieldSpec(at = 92, means = "How items work for this class.")
    InventoryConstants inventoryConstants;

    @XmlElementWrapper(name = "LODConstants")
    @XmlElement(name = "Float")
    @FieldSpec(
            type = FLOAT,
            at = 96,
            capacity = 5,
            means = "The squared distances at which each of the five levels of detail is drawn.")
    List<FloatValue> lodConstants;

    @XmlElement(name = "HurtSoundConstants")
    @FieldSpec(at = 116, means = "The cries of pain.")
    HurtSoundConstants hurtSoundConstants;

    @XmlElement(name = "AIConstants")
    @FieldSpec(at = 288, means = "How the AI senses, aims and dodges.")
    AiConstants ai;

    @XmlElement(name = "Variant")
    @FieldSpec(
            type = LINK,
            refers = "ONCV",
            ifMissing = "The game crashes on a variant that does not exist.",
            harm = FieldSpec.Harm.CRASH,
            at = 1068,
            means = "The variant that the class belongs to. One that does not exist crashes the game.")
    LinkValue variant;

    @XmlElement(name = "Particles")
    @FieldSpec(type = LINK, refers = "ONCP", at = 1072, means = "The particles that animations can start by name.")
    LinkValue particles;

    @XmlElement(name = "Impacts")
    @FieldSpec(type = LINK, refers = "ONIA", at = 1076, means = "The impact effects that animations can name.")
    LinkValue impactTable;

    @XmlElement(name = "ImpactModifierName")
    @FieldSpec(type = STRING, bytes = 16, at = 1084, means = "The weight of the class's own impacts, such as Medium.")
    TextValue impactModifierName;

    @XmlElementWrapper(name = "MovementImpacts")
    @XmlElement(name = "ONCCImpact")
    @FieldSpec(at = 1100, capacity = 15, tag = "Impacts", means = "The impact effects of steps, slides and falls.")
    List<MovementImpact> movementImpacts;

    @XmlElement(name = "DeathParticle")
    @FieldSpec(type = STRING, bytes = 64, at = 3052, means = "The particle made at death.")
    TextValue deathParticle;

    @XmlElement(name = "BodySet")
    @FieldSpec(type = LINK, refers = "TRBS", at = 3124, means = "The body's meshes.")
    LinkValue bodySet;

    @XmlElement(name = "BodyTextures")
    @FieldSpec(type = LINK, refers = "TRMA", at = 3128, means = "The body's textures.")
    LinkValue bodyTextures;

    @XmlElement(name = "BodyMaterials")
    @FieldSpec(type = LINK, refers = "CBPM", at = 3132, means = "The material of each bone.")
    LinkValue bodyMaterials;

    @XmlElement(name = "BodyImpacts")
    @FieldSpec(type = LINK, refers = "CBPI", at = 3136, means = "The impact effects of each bone.")
    LinkValue bodyImpacts;

    @XmlElement(name = "FightModeTimer")
    @FieldSpec(type = INT32, at = 3140, unit = FRAMES, means = "How long the fighting pose lasts.")
    IntValue fightModeTimer;

    @XmlElement(name = "IdleAnimation1Timer")
    @FieldSpec(type = INT32, at = 3144, unit = FRAMES, means = "The wait before the first idle animation.")
    IntValue idleAnimation1Timer;

    @XmlElement(name = "IdleAnimation2Timer")
    @FieldSpec(type = INT32, at = 3148, unit = FRAMES, means = "The wait before the second idle animation.")
    IntValue idleAnimation2Timer;

    @XmlElement(name = "Health")
    @FieldSpec(
            type = INT32,
            at = 3152,
            unit = HIT_POINTS,
            means = "Health, before a character's AdditionalHealth and the difficulty.")
    IntValue health;

    @XmlElement(name = "FeetBones")
    @FieldSpec(type = FLAGS, bytes = 4, at = 3156, means = "The bones that stand on the floor.")
    FlagsValue<BoneFlag> feetBones;

    @XmlElement(name = "MinBodySizeFactor")
    @FieldSpec(type = FLOAT, at = 3160, unit = FACTOR, means = "The smallest random body size.")
    FloatValue minBodySizeFactor;

    @XmlElement(name = "MaxBodySizeFactor")
    @FieldSpec(type = FLOAT, at = 3164, unit = FACTOR, means = "The largest random body size.")
    FloatValue maxBodySizeFactor;

    @XmlElementWrapper(name = "DamageFactors")
    @XmlElement(name = "Float")
    @FieldSpec(
            type = FLOAT,
            at = 3168,
            capacity = 7,
            means =
                    "A resistance for each weapon damage type. It takes that share off stun and knockback, never off damage.")
    List<FloatValue> damageFactors;

    @XmlElement(name = "BossShieldProtectAmount")
    @FieldSpec(
            type = FLOAT,
            at = 3196,
            means = "The share of weapon damage that the boss shield stops, once a level script turns it on.")
    FloatValue bossShieldProtectAmount;

    @XmlElement(name = "Animations")
    @FieldSpec(
            type = LINK,
            refers = "TRAC",
            ifMissing = "The game crashes when a character of this class becomes active.",
            harm = FieldSpec.Harm.CRASH,
            at = 3200,
            means = "The animation set, which decides the moves that the class can play.")
    LinkValue animations;

    @XmlElement(name = "AimingScreens")
    @FieldSpec(type = LINK, refers = "TRSC", at = 3204, means = "The aiming overlays.")
    LinkValue aimingScreens;

    @XmlElement(name = "AIRateOfFire")
    @FieldSpec(
            type = UINT16,
            at = 3208,
            dead = true,
            means = "Never read. The weapon's ShotDelay and the skill's shot delays set the rate.")
    IntValue aiRateOfFire;

    @XmlElement(name = "DeathDeleteDelay")
    @FieldSpec(type = UINT16, at = 3210, unit = FRAMES, means = "How long the body stays after death.")
    IntValue deathDeleteDelay;

    @XmlElement(name = "WeaponHand")
    @FieldSpec(type = UINT8, at = 3212, means = "The hand that holds a gun.")
    IntValue weaponHand;

    @XmlElement(name = "HasDaodanPowers")
    @FieldSpec(
            type = UINT8,
            at = 3213,
            means = "1 gives the Daodan glow, and makes blows and throws stronger while health is above the maximum.")
    IntValue hasDaodanPowers;

    @XmlElement(name = "HasSupershield")
    @FieldSpec(
            type = UINT8,
            at = 3214,
            aliases = "HasSuperShield",
            means = "1 lets Mutant Muro's shield stop all damage.")
    IntValue hasSupershield;

    @XmlElement(name = "CantTouchThis")
    @FieldSpec(
            type = UINT8,
            at = 3215,
            means = "1 softens every hit reaction by a step, and makes the class immune to throws.")
    IntValue cantTouchThis;

    public AirConstants air() {
        return air;
    }

    public AiConstants ai() {
        return ai;
    }

    public LinkValue variant() {
        return variant;
    }

    public LinkValue impactTable() {
        return impactTable;
    }

    public IntValue health() {
        return health;
    }

    public List<FloatValue> damageFactors() {
        return Collections.unmodifiableList(damageFactors);
    }

    public FloatValue bossShieldProtectAmount() {
        return bossShieldProtectAmount;
    }

    public LinkValue particles() {
        return particles;
    }

    public LinkValue bodySet() {
        return bodySet;
    }

    public LinkValue bodyTextures() {
        return bodyTextures;
    }

    public LinkValue bodyMaterials() {
        return bodyMaterials;
    }

    public LinkValue aimingScreens() {
        return aimingScreens;
    }

    public LinkValue animations() {
        return animations;
    }

    public IntValue hypoRegenerationRate() {
        return inventoryConstants.hypoRegenerationRate;
    }

    public IntValue hasDaodanPowers() {
        return hasDaodanPowers;
    }

    public IntValue hasSupershield() {
        return hasSupershield;
    }

    public IntValue cantTouchThis() {
        return cantTouchThis;
    }

    /** The impact effect of one kind of step or fall. */
    @GroupLayout(bytes = 130)
    static final class MovementImpact extends FieldGroup {
        @XmlElement(name = "Name")
        @FieldSpec(type = STRING, bytes = 128, at = 0, means = "The impact type.")
        TextValue name;
    }

    /** How items work for a class. */
    @GroupLayout(bytes = 4)
    static final class InventoryConstants extends FieldGroup {
        @XmlElement(name = "HypoRegenerationRate")
        @FieldSpec(
                type = INT16,
                at = 0,
                means = "The frames that pass between two points of a hypo's healing. Only the player takes hypos.")
        IntValue hypoRegenerationRate;
    }

    /** A class's pain sounds. */
    @GroupLayout(bytes = 172)
    static final class HurtSoundConstants extends FieldGroup {
        @XmlElement(name = "BasePercentage")
        @FieldSpec(type = INT16, at = 0, unit = PERCENT, means = "The chance of a cry at the least damage.")
        IntValue basePercentage;

        @XmlElement(name = "MaxPercentage")
        @FieldSpec(type = INT16, at = 2, unit = PERCENT, means = "The highest chance of a cry.")
        IntValue maxPercentage;

        @XmlElement(name = "PercentageThreshold")
        @FieldSpec(type = INT16, at = 4, unit = HIT_POINTS, means = "The damage at which the highest chance applies.")
        IntValue percentageThreshold;

        @XmlElement(name = "Timer")
        @FieldSpec(type = INT16, at = 6, unit = FRAMES, means = "How long earlier cries are remembered.")
        IntValue timer;

        @XmlElement(name = "MinTimer")
        @FieldSpec(type = INT16, at = 8, unit = FRAMES, means = "The shortest time between cries.")
        IntValue minTimer;

        @XmlElement(name = "MaxLight")
        @FieldSpec(type = INT16, at = 10, means = "The most light cries in a row.")
        IntValue maxLight;

        @XmlElement(name = "MaxMedium")
        @FieldSpec(type = INT16, at = 12, means = "The most medium cries in a row.")
        IntValue maxMedium;

        @XmlElement(name = "DeathChance")
        @FieldSpec(type = INT16, at = 14, unit = PERCENT, means = "The chance of a cry at death.")
        IntValue deathChance;

        @XmlElement(name = "VolumeTreshold")
        @FieldSpec(type = INT16, at = 16, unit = HIT_POINTS, means = "The damage of a cry at full volume.")
        IntValue volumeTreshold;

        @XmlElement(name = "MediumTreshold")
        @FieldSpec(type = INT16, at = 18, unit = HIT_POINTS, means = "The damage of a medium cry.")
        IntValue mediumTreshold;

        @XmlElement(name = "HeavyTreshold")
        @FieldSpec(type = INT16, at = 20, unit = HIT_POINTS, means = "The damage of a heavy cry.")
        IntValue heavyTreshold;

        @XmlElement(name = "MinVolume")
        @FieldSpec(type = FLOAT, at = 24, unit = FACTOR, means = "The volume of the softest cry.")
        FloatValue minVolume;

        @XmlElement(name = "LightSound")
        @FieldSpec(type = STRING, bytes = 32, at = 28, means = "The sound of a light cry.")
        TextValue lightSound;

        @XmlElement(name = "MediumSound")
        @FieldSpec(type = STRING, bytes = 32, at = 60, means = "The sound of a medium cry.")
        TextValue mediumSound;

        @XmlElement(name = "HeavySound")
        @FieldSpec(type = STRING, bytes = 32, at = 92, means = "The sound of a heavy cry.")
        TextValue heavySound;

        @XmlElement(name = "DeathSound")
        @FieldSpec(type = STRING, bytes = 32, at = 124, means = "The sound at death.")
        TextValue deathSound;
    }
}

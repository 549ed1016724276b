package aiprof.model.profile.weapon;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.MeasureUnit.FRAMES;
import static aiprof.model.field.MeasureUnit.GRAVITY;
import static aiprof.model.field.MeasureUnit.RADIANS;
import static aiprof.model.field.MeasureUnit.SPEED;
import static aiprof.model.field.ScalarType.FLAGS;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.INT16;
import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.ScalarType.MATRIX4X3;
import static aiprof.model.field.ScalarType.VEC3;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FlagsValue;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.VectorValue;
import aiprof.model.profile.game.FiringModeFlag;
import jakarta.xml.bind.annotation.XmlElement;

/** The AI's parameters for one firing mode of a weapon. */
@GroupLayout(bytes = 128)
public final class FiringMode extends FieldGroup {
    @XmlElement(name = "Flags")
    @FieldSpec(
            type = FLAGS,
            bytes = 4,
            at = 0,
            means = "NoWildShots stops a startled AI from firing before it is on target.")
    FlagsValue<FiringModeFlag> flags;

    @XmlElement(name = "InverseDirection")
    @FieldSpec(
            type = MATRIX4X3,
            at = 4,
            means = "The rotation that takes the barrel's direction to +x. The AI aims by it.")
    VectorValue inverseDirection;

    @XmlElement(name = "Direction")
    @FieldSpec(
            type = VEC3,
            at = 52,
            means = "The barrel's direction. It orients only the firing spread that others dodge.")
    VectorValue direction;

    @XmlElement(name = "Origin")
    @FieldSpec(
            type = VEC3,
            at = 64,
            unit = DISTANCE,
            means = "The muzzle's offset from the gun's axis. An error here shifts every shot.")
    VectorValue origin;

    @XmlElement(name = "PredictionSpeed")
    @FieldSpec(
            type = FLOAT,
            at = 76,
            unit = SPEED,
            means = "The projectile speed that the AI assumes when it leads a target.")
    FloatValue predictionSpeed;

    @XmlElement(name = "MaxInaccuracyAngle")
    @FieldSpec(
            type = FLOAT,
            at = 80,
            unit = DISTANCE,
            means = "A distance, not an angle: how far aim may drift before a burst ends. 0 means single shots.")
    FloatValue maxInaccuracyAngle;

    @XmlElement(name = "AimRadius")
    @FieldSpec(
            type = FLOAT,
            at = 84,
            unit = DISTANCE,
            means = "How near the aim must be before the AI fires. From 25 units out it counts four times.")
    FloatValue aimRadius;

    @XmlElement(name = "AISoundRadius")
    @FieldSpec(type = FLOAT, at = 88, unit = DISTANCE, means = "How far a shot is heard; 0 is silent.")
    FloatValue aiSoundRadius;

    @XmlElement(name = "MinShootingDistance")
    @FieldSpec(
            type = FLOAT,
            at = 92,
            unit = DISTANCE,
            means = "The AI backs off or fights hand to hand inside half of this distance.")
    FloatValue minShootingDistance;

    @XmlElement(name = "MaxShootingDistance")
    @FieldSpec(
            type = FLOAT,
            at = 96,
            unit = DISTANCE,
            means = "The AI holds fire and advances beyond this distance; 0 is no limit.")
    FloatValue maxShootingDistance;

    @XmlElement(name = "MaxStartleMisses")
    @FieldSpec(type = INT16, at = 100, dead = true, means = "Never read.")
    IntValue maxStartleMisses;

    @XmlElement(name = "SkillIndex")
    @FieldSpec(type = INT16, at = 102, means = "Which of a class's 13 weapon skills applies, from 0 to 12.")
    IntValue skillIndex;

    @XmlElement(name = "FightTimer")
    @FieldSpec(
            type = INT32,
            at = 104,
            unit = FRAMES,
            means = "How long a weapon with a switcher flag makes the AI fight hand to hand.")
    IntValue fightTimer;

    @XmlElement(name = "ProjectileSpeed")
    @FieldSpec(
            type = FLOAT,
            at = 108,
            unit = SPEED,
            means = "The total launch speed of a lobbed shot; 0 aims straight.")
    FloatValue projectileSpeed;

    @XmlElement(name = "ProjectileGravity")
    @FieldSpec(type = FLOAT, at = 112, unit = GRAVITY, means = "The gravity that the AI allows for in a lobbed shot.")
    FloatValue projectileGravity;

    @XmlElement(name = "FireSpreadLength")
    @FieldSpec(
            type = FLOAT,
            at = 116,
            unit = DISTANCE,
            means = "The length of the cone that other AIs dodge; 0 is never dodged.")
    FloatValue fireSpreadLength;

    @XmlElement(name = "FireSpreadWidth")
    @FieldSpec(type = FLOAT, at = 120, unit = DISTANCE, means = "The radius of that cone at the gun.")
    FloatValue fireSpreadWidth;

    @XmlElement(name = "FireSpreadSkew")
    @FieldSpec(type = FLOAT, at = 124, unit = RADIANS, means = "The half-angle of that cone.")
    FloatValue fireSpreadSkew;

    public FlagsValue<FiringModeFlag> flags() {
        return flags;
    }

    public VectorValue inverseDirection() {
        return inverseDirection;
    }

    public VectorValue direction() {
        return direction;
    }

    public VectorValue muzzleOffset() {
        return origin;
    }

    public FloatValue predictionSpeed() {
        return predictionSpeed;
    }

    public FloatValue maxInaccuracyAngle() {
        return maxInaccuracyAngle;
    }

    public FloatValue aimRadius() {
        return aimRadius;
    }

    public FloatValue aiSoundRadius() {
        return aiSoundRadius;
    }

    public FloatValue minShootingDistance() {
        return minShootingDistance;
    }

    public FloatValue maxShootingDistance() {
        return maxShootingDistance;
    }

    public IntValue skillIndex() {
        return skillIndex;
    }

    public IntValue fightTimer() {
        return fightTimer;
    }

    public FloatValue projectileSpeed() {
        return projectileSpeed;
    }

    public FloatValue projectileGravity() {
        return projectileGravity;
    }

    public FloatValue fireSpreadLength() {
        return fireSpreadLength;
    }

    public FloatValue fireSpreadWidth() {
        return fireSpreadWidth;
    }

    public FloatValue fireSpreadSkew() {
        return fireSpreadSkew;
    }

    /** The effective minimum shooting distance: half the value in the file. NaN if unknown. */
    public double keptDistance() {
        return minShootingDistance.orNaN() / 2;
    }
}

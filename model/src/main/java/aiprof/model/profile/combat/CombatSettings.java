package aiprof.model.profile.combat;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.FLOAT;

import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.profile.game.MeleeOverride;
import aiprof.model.profile.game.NoGunBehavior;
import jakarta.xml.bind.annotation.XmlElement;

/** The ranges, and what an AI does without a usable gun. */
@GroupLayout(bytes = 20)
public final class CombatSettings extends FieldGroup {
    @XmlElement(name = "MediumRange")
    @FieldSpec(type = FLOAT, at = 0, unit = DISTANCE, means = "Where medium range ends and long range begins.")
    FloatValue mediumRange;

    @XmlElement(name = "MeleeOverride")
    @FieldSpec(
            type = ENUM,
            bytes = 4,
            at = 4,
            means = "When the AI fights hand to hand. It is consulted only when unarmed, or too close for the weapon.")
    EnumValue<MeleeOverride> meleeOverride;

    @XmlElement(name = "NoGunBehavior")
    @FieldSpec(type = ENUM, bytes = 4, at = 8, means = "What an unarmed AI does under HoldAndFire or FiringCharge.")
    EnumValue<NoGunBehavior> noGunBehavior;

    @XmlElement(name = "ShortRange")
    @FieldSpec(type = FLOAT, at = 12, unit = DISTANCE, means = "Where short range ends and medium range begins.")
    FloatValue shortRange;

    @XmlElement(name = "PursuitDistance")
    @FieldSpec(type = FLOAT, at = 16, unit = DISTANCE, means = "How far the AI follows a contact; 0 is no limit.")
    FloatValue pursuitDistance;

    public FloatValue mediumRange() {
        return mediumRange;
    }

    public EnumValue<MeleeOverride> meleeOverride() {
        return meleeOverride;
    }

    public EnumValue<NoGunBehavior> noGunBehavior() {
        return noGunBehavior;
    }

    public FloatValue shortRange() {
        return shortRange;
    }

    public FloatValue pursuitDistance() {
        return pursuitDistance;
    }
}

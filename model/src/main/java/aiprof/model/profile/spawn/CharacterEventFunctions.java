package aiprof.model.profile.spawn;

import static aiprof.model.field.ScalarType.STRING;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.TextValue;
import jakarta.xml.bind.annotation.XmlElement;

/** The level script functions that a character's events call. */
@GroupLayout(bytes = 256)
public final class CharacterEventFunctions extends FieldGroup {
    @XmlElement(name = "Spawn")
    @FieldSpec(
            type = STRING,
            bytes = 32,
            at = 0,
            refers = FieldSpec.FUNCTION,
            none = "",
            means = "Called when the character appears.")
    TextValue spawn;

    @XmlElement(name = "Die")
    @FieldSpec(
            type = STRING,
            bytes = 32,
            at = 32,
            refers = FieldSpec.FUNCTION,
            none = "",
            means = "Called at its death.")
    TextValue die;

    @XmlElement(name = "Combat")
    @FieldSpec(
            type = STRING,
            bytes = 32,
            at = 64,
            refers = FieldSpec.FUNCTION,
            none = "",
            means = "Called when it first enters combat.")
    TextValue combat;

    @XmlElement(name = "Alarm")
    @FieldSpec(
            type = STRING,
            bytes = 32,
            at = 96,
            refers = FieldSpec.FUNCTION,
            none = "",
            means = "Called when it first hears an alarm of its groups, not when it raises one.")
    TextValue alarm;

    @XmlElement(name = "Hurt")
    @FieldSpec(
            type = STRING,
            bytes = 32,
            at = 128,
            refers = FieldSpec.FUNCTION,
            none = "",
            means = "Called when it is first hurt.")
    TextValue hurt;

    @XmlElement(name = "Defeated")
    @FieldSpec(
            type = STRING,
            bytes = 32,
            at = 160,
            refers = FieldSpec.FUNCTION,
            none = "",
            means = "Called at its death, or when damage would have killed an Unkillable one.")
    TextValue defeated;

    @XmlElement(name = "OutOfAmmo")
    @FieldSpec(
            type = STRING,
            bytes = 32,
            at = 192,
            refers = FieldSpec.FUNCTION,
            none = "",
            means = "Called when it has no ammunition left.")
    TextValue outOfAmmo;

    @XmlElement(name = "NoPath")
    @FieldSpec(type = STRING, bytes = 32, at = 224, means = "Never called.")
    TextValue noPath;

    public TextValue spawn() {
        return spawn;
    }

    public TextValue die() {
        return die;
    }

    public TextValue alarm() {
        return alarm;
    }

    public TextValue noPath() {
        return noPath;
    }
}

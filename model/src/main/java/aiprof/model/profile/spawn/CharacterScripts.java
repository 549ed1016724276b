package aiprof.model.profile.spawn;

import static aiprof.model.field.ScalarType.STRING;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.TextValue;
import jakarta.xml.bind.annotation.XmlElement;

/** The level script functions that a character's events call. */
@GroupLayout(bytes = 256)
public final class CharacterScripts extends FieldGroup {
    @XmlElement(name = "Spawn")
    @FieldSpec(type = STRING, bytes = 32, at = 0, means = "Called when the character appears.")
    TextValue spawn;

    @XmlElement(name = "Die")
    @FieldSpec(type = STRING, bytes = 32, at = 32, means = "Called at its death.")
    TextValue die;

    @XmlElement(name = "Combat")
    @FieldSpec(type = STRING, bytes = 32, at = 64, means = "Called when it enters combat.")
    TextValue combat;

    @XmlElement(name = "Alarm")
    @FieldSpec(type = STRING, bytes = 32, at = 96, means = "Called when it is alarmed.")
    TextValue alarm;

    @XmlElement(name = "Hurt")
    @FieldSpec(type = STRING, bytes = 32, at = 128, means = "Called when it is hurt.")
    TextValue hurt;

    @XmlElement(name = "Defeated")
    @FieldSpec(type = STRING, bytes = 32, at = 160, means = "Called when it is beaten.")
    TextValue defeated;

    @XmlElement(name = "OutOfAmmo")
    @FieldSpec(type = STRING, bytes = 32, at = 192, means = "Called when it has no ammunition left.")
    TextValue outOfAmmo;

    @XmlElement(name = "NoPath")
    @FieldSpec(type = STRING, bytes = 32, at = 224, means = "Called when it finds no path.")
    TextValue noPath;
}

package aiprof.model.profile.spawn;

import static aiprof.model.field.ScalarType.STRING;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.TextValue;
import jakarta.xml.bind.annotation.XmlElement;

/** The level script functions that a character's events call. */
@Layout(bytes = 256)
public final class Scripts extends Part {
    @XmlElement(name = "Spawn")
    @Spec(type = STRING, bytes = 32, at = 0, means = "Called when the character appears.")
    TextValue spawn;

    @XmlElement(name = "Die")
    @Spec(type = STRING, bytes = 32, at = 32, means = "Called at its death.")
    TextValue die;

    @XmlElement(name = "Combat")
    @Spec(type = STRING, bytes = 32, at = 64, means = "Called when it enters combat.")
    TextValue combat;

    @XmlElement(name = "Alarm")
    @Spec(type = STRING, bytes = 32, at = 96, means = "Called when it is alarmed.")
    TextValue alarm;

    @XmlElement(name = "Hurt")
    @Spec(type = STRING, bytes = 32, at = 128, means = "Called when it is hurt.")
    TextValue hurt;

    @XmlElement(name = "Defeated")
    @Spec(type = STRING, bytes = 32, at = 160, means = "Called when it is beaten.")
    TextValue defeated;

    @XmlElement(name = "OutOfAmmo")
    @Spec(type = STRING, bytes = 32, at = 192, means = "Called when it has no ammunition left.")
    TextValue outOfAmmo;

    @XmlElement(name = "NoPath")
    @Spec(type = STRING, bytes = 32, at = 224, means = "Called when it finds no path.")
    TextValue noPath;
}

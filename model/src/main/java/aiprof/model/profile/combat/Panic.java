package aiprof.model.profile.combat;

import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.Unit.FRAMES;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** How long a non-combatant cowers. Three of OniSplit's four names are wrong. */
@Layout(bytes = 16)
public final class Panic extends Part {
    @XmlElement(name = "Hurt")
    @Spec(type = INT32, at = 0, unit = FRAMES, means = "The panic time after hearing melee, despite its name.")
    IntValue hurt;

    @XmlElement(name = "GunFire")
    @Spec(type = INT32, at = 4, unit = FRAMES, means = "The panic time after hearing gunfire.")
    IntValue gunFire;

    @XmlElement(name = "Melee")
    @Spec(type = INT32, at = 8, unit = FRAMES, means = "The panic time after seeing an enemy, despite its name.")
    IntValue melee;

    @XmlElement(name = "Sight")
    @Spec(type = INT32, at = 12, unit = FRAMES, means = "The panic time after being hurt, despite its name.")
    IntValue sight;

    public IntValue hurt() {
        return hurt;
    }

    public IntValue gunFire() {
        return gunFire;
    }

    public IntValue melee() {
        return melee;
    }

    public IntValue sight() {
        return sight;
    }
}

package aiprof.model.profile.combat;

import static aiprof.model.field.MeasureUnit.FRAMES;
import static aiprof.model.field.ScalarType.INT32;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** How long a non-combatant cowers. Three of OniSplit's four names are wrong. */
@GroupLayout(bytes = 16)
public final class PanicSettings extends FieldGroup {
    @XmlElement(name = "Hurt")
    @FieldSpec(type = INT32, at = 0, unit = FRAMES, means = "The panic time after hearing melee, despite its name.")
    IntValue hurt;

    @XmlElement(name = "GunFire")
    @FieldSpec(type = INT32, at = 4, unit = FRAMES, means = "The panic time after hearing gunfire.")
    IntValue gunFire;

    @XmlElement(name = "Melee")
    @FieldSpec(type = INT32, at = 8, unit = FRAMES, means = "The panic time after seeing an enemy, despite its name.")
    IntValue melee;

    @XmlElement(name = "Sight")
    @FieldSpec(type = INT32, at = 12, unit = FRAMES, means = "The panic time after being hurt, despite its name.")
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

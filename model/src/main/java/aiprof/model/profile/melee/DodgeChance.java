package aiprof.model.profile.melee;

import static aiprof.model.field.MeasureUnit.HIT_POINTS;
import static aiprof.model.field.MeasureUnit.PERCENT;
import static aiprof.model.field.ScalarType.INT32;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** The chance of dodging a noticed attack. */
@GroupLayout(bytes = 12)
public final class DodgeChance extends FieldGroup {
    @XmlElement(name = "Base")
    @FieldSpec(type = INT32, at = 0, unit = PERCENT, means = "The chance of dodging an attack that does no damage.")
    IntValue base;

    @XmlElement(name = "Extra")
    @FieldSpec(type = INT32, at = 4, unit = PERCENT, means = "Added to the chance in step with the attack's damage.")
    IntValue extra;

    @XmlElement(name = "ExtraDamageThreshold")
    @FieldSpec(type = INT32, at = 8, unit = HIT_POINTS, means = "The damage at which all of Extra applies.")
    IntValue extraDamageThreshold;

    public IntValue base() {
        return base;
    }

    public IntValue extra() {
        return extra;
    }

    public IntValue extraDamageThreshold() {
        return extraDamageThreshold;
    }
}

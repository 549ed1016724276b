package aiprof.model.profile.melee;

import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.Unit.HIT_POINTS;
import static aiprof.model.field.Unit.PERCENT;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** The chance of dodging a noticed attack. */
@Layout(bytes = 12)
public final class Dodge extends Part {
    @XmlElement(name = "Base")
    @Spec(type = INT32, at = 0, unit = PERCENT, means = "The chance of dodging an attack that does no damage.")
    IntValue base;

    @XmlElement(name = "Extra")
    @Spec(type = INT32, at = 4, unit = PERCENT, means = "Added to the chance in step with the attack's damage.")
    IntValue extra;

    @XmlElement(name = "ExtraDamageThreshold")
    @Spec(type = INT32, at = 8, unit = HIT_POINTS, means = "The damage at which all of Extra applies.")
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

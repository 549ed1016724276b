package aiprof.model.profile.melee;

import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.Unit.PERCENT;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** The chance that a valid block succeeds. */
@Layout(bytes = 8)
public final class BlockSkill extends Part {
    @XmlElement(name = "Single")
    @Spec(type = INT32, at = 0, unit = PERCENT, means = "The chance that a guard succeeds when fighting alone.")
    IntValue single;

    @XmlElement(name = "Group")
    @Spec(
            type = INT32,
            at = 4,
            unit = PERCENT,
            means = "The chance that a guard succeeds as one of four or more allies on the same target.")
    IntValue group;

    public IntValue single() {
        return single;
    }

    public IntValue group() {
        return group;
    }
}

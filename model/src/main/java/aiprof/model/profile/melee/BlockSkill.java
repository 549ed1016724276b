package aiprof.model.profile.melee;

import static aiprof.model.field.MeasureUnit.PERCENT;
import static aiprof.model.field.ScalarType.INT32;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** The chance that a valid block succeeds. */
@GroupLayout(bytes = 8)
public final class BlockSkill extends FieldGroup {
    @XmlElement(name = "Single")
    @FieldSpec(type = INT32, at = 0, unit = PERCENT, means = "The chance that a guard succeeds when fighting alone.")
    IntValue single;

    @XmlElement(name = "Group")
    @FieldSpec(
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

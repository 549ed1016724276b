package aiprof.model.profile.animation;

import static aiprof.model.field.MeasureUnit.FRAMES;
import static aiprof.model.field.MeasureUnit.HIT_POINTS;
import static aiprof.model.field.ScalarType.UINT16;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** Damage to whoever plays an animation. */
@GroupLayout(bytes = 4, reading = ChildMatching.BY_NAME_IN_ORDER)
public final class SelfDamage extends FieldGroup {
    @XmlElement(name = "Points")
    @FieldSpec(type = UINT16, at = 0, unit = HIT_POINTS, means = "The damage.")
    IntValue points;

    @XmlElement(name = "Frame")
    @FieldSpec(type = UINT16, at = 2, unit = FRAMES, means = "The frame on which it is dealt.")
    IntValue frame;

    public IntValue points() {
        return points;
    }

    public IntValue frame() {
        return frame;
    }
}

package aiprof.model.profile.animation;

import static aiprof.model.field.MeasureUnit.FRAMES;
import static aiprof.model.field.ScalarType.UINT16;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** Blending with other animations. */
@GroupLayout(bytes = 4, reading = ChildMatching.BY_NAME_IN_ORDER)
public final class AnimationInterpolation extends FieldGroup {
    @XmlElement(name = "End")
    @FieldSpec(type = UINT16, at = 0, unit = FRAMES, means = "The length of the blend at the end.")
    IntValue end;

    @XmlElement(name = "Max")
    @FieldSpec(type = UINT16, at = 2, unit = FRAMES, means = "The longest blend at the start.")
    IntValue max;
}

package aiprof.model.profile.animation;

import static aiprof.model.field.MeasureUnit.FRAMES;
import static aiprof.model.field.ScalarType.STRING;
import static aiprof.model.field.ScalarType.UINT16;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.TextValue;
import jakarta.xml.bind.annotation.XmlElement;

/** A sound that an animation plays. */
@GroupLayout(bytes = 34, reading = ChildMatching.BY_NAME_IN_ORDER)
public final class AnimationSound extends FieldGroup {
    @XmlElement(name = "Name")
    @FieldSpec(type = STRING, bytes = 32, at = 0, means = "The sound.")
    TextValue name;

    @XmlElement(name = "Start")
    @FieldSpec(type = UINT16, at = 32, unit = FRAMES, means = "The frame on which it starts.")
    IntValue start;
}

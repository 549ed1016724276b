package aiprof.model.profile.animation;

import static aiprof.model.field.MeasureUnit.FRAMES;
import static aiprof.model.field.ScalarType.UINT16;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** A range of frames, both ends included. */
@GroupLayout(bytes = 4, reading = ChildMatching.BY_NAME_IN_ORDER)
public final class FrameRange extends FieldGroup {
    @XmlElement(name = "Start")
    @FieldSpec(type = UINT16, at = 0, unit = FRAMES, means = "The first frame.")
    IntValue start;

    @XmlElement(name = "End")
    @FieldSpec(type = UINT16, at = 2, unit = FRAMES, means = "The last frame.")
    IntValue end;

    public IntValue start() {
        return start;
    }

    public IntValue end() {
        return end;
    }
}

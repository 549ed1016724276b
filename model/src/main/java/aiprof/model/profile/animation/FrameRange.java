package aiprof.model.profile.animation;

import static aiprof.model.field.ScalarType.UINT16;
import static aiprof.model.field.Unit.FRAMES;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.value.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** A range of frames, both ends included. */
@Layout(bytes = 4, reading = Reading.BY_NAME_IN_ORDER)
public final class FrameRange extends Part {
    @XmlElement(name = "Start")
    @Spec(type = UINT16, at = 0, unit = FRAMES, means = "The first frame.")
    IntValue start;

    @XmlElement(name = "End")
    @Spec(type = UINT16, at = 2, unit = FRAMES, means = "The last frame.")
    IntValue end;

    public IntValue start() {
        return start;
    }

    public IntValue end() {
        return end;
    }
}

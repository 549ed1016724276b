package aiprof.model.profile.animation;

import static aiprof.model.field.ScalarType.UINT16;
import static aiprof.model.field.Unit.FRAMES;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.value.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** Blending with other animations. */
@Layout(bytes = 4, reading = Reading.BY_NAME_IN_ORDER)
public final class Interpolation extends Part {
    @XmlElement(name = "End")
    @Spec(type = UINT16, at = 0, unit = FRAMES, means = "The length of the blend at the end.")
    IntValue end;

    @XmlElement(name = "Max")
    @Spec(type = UINT16, at = 2, unit = FRAMES, means = "The longest blend at the start.")
    IntValue max;
}

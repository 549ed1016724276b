package aiprof.model.profile.animation;

import static aiprof.model.field.ScalarType.STRING;
import static aiprof.model.field.ScalarType.UINT16;
import static aiprof.model.field.Unit.FRAMES;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.value.IntValue;
import aiprof.model.value.TextValue;
import jakarta.xml.bind.annotation.XmlElement;

/** A sound that an animation plays. */
@Layout(bytes = 34, reading = Reading.BY_NAME_IN_ORDER)
public final class AnimationSound extends Part {
    @XmlElement(name = "Name")
    @Spec(type = STRING, bytes = 32, at = 0, means = "The sound.")
    TextValue name;

    @XmlElement(name = "Start")
    @Spec(type = UINT16, at = 32, unit = FRAMES, means = "The frame on which it starts.")
    IntValue start;
}

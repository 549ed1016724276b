package aiprof.model.profile.animation;

import static aiprof.model.field.ScalarType.UINT16;
import static aiprof.model.field.Unit.FRAMES;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.value.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** The wait after an animation. */
@Layout(bytes = 4, reading = Reading.BY_NAME_IN_ORDER)
public final class AnimationPause extends Part {
    @XmlElement(name = "Hard")
    @Spec(type = UINT16, at = 0, unit = FRAMES, means = "The frames in which the body can only stand, crouch or land.")
    IntValue hard;

    @XmlElement(name = "Soft")
    @Spec(type = UINT16, at = 2, unit = FRAMES, means = "The frames in which it can block as well.")
    IntValue soft;

    public IntValue hard() {
        return hard;
    }

    public IntValue soft() {
        return soft;
    }
}

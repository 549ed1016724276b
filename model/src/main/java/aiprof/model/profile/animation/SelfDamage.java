package aiprof.model.profile.animation;

import static aiprof.model.field.ScalarType.UINT16;
import static aiprof.model.field.Unit.FRAMES;
import static aiprof.model.field.Unit.HIT_POINTS;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.value.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** Damage to whoever plays an animation. */
@Layout(bytes = 4, reading = Reading.BY_NAME_IN_ORDER)
public final class SelfDamage extends Part {
    @XmlElement(name = "Points")
    @Spec(type = UINT16, at = 0, unit = HIT_POINTS, means = "The damage.")
    IntValue points;

    @XmlElement(name = "Frame")
    @Spec(type = UINT16, at = 2, unit = FRAMES, means = "The frame on which it is dealt.")
    IntValue frame;

    public IntValue points() {
        return points;
    }

    public IntValue frame() {
        return frame;
    }
}

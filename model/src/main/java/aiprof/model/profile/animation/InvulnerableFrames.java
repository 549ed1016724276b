package aiprof.model.profile.animation;

import static aiprof.model.field.ScalarType.UINT8;
import static aiprof.model.field.Unit.FRAMES;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.value.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** The frames in which attacks have no effect. */
@Layout(bytes = 2, reading = Reading.BY_NAME_IN_ORDER)
public final class InvulnerableFrames extends Part {
    @XmlElement(name = "Start")
    @Spec(type = UINT8, at = 0, unit = FRAMES, means = "The first invulnerable frame.")
    IntValue start;

    @XmlElement(name = "End")
    @Spec(type = UINT8, at = 1, unit = FRAMES, means = "The number of invulnerable frames, despite its name.")
    IntValue length;

    public IntValue start() {
        return start;
    }

    public IntValue length() {
        return length;
    }
}

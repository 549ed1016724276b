package aiprof.model.profile.animation;

import static aiprof.model.field.MeasureUnit.FRAMES;
import static aiprof.model.field.ScalarType.UINT16;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** The wait after an animation. */
@GroupLayout(bytes = 4, reading = ChildMatching.BY_NAME_IN_ORDER)
public final class AnimationPause extends FieldGroup {
    @XmlElement(name = "Hard")
    @FieldSpec(
            type = UINT16,
            at = 0,
            unit = FRAMES,
            means = "The frames in which the body can only stand, crouch or land. It still stops blows.")
    IntValue hard;

    @XmlElement(name = "Soft")
    @FieldSpec(
            type = UINT16,
            at = 2,
            unit = FRAMES,
            means = "The frames in which it can play its block animation as well.")
    IntValue soft;

    public IntValue hard() {
        return hard;
    }

    public IntValue soft() {
        return soft;
    }
}

package aiprof.model.profile.animation;

import static aiprof.model.field.MeasureUnit.FRAMES;
import static aiprof.model.field.ScalarType.UINT8;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** The frames in which attacks have no effect. */
@GroupLayout(bytes = 2, reading = ChildMatching.BY_NAME_IN_ORDER)
public final class InvulnerableFrames extends FieldGroup {
    @XmlElement(name = "Start")
    @FieldSpec(type = UINT8, at = 0, unit = FRAMES, means = "The first invulnerable frame.")
    IntValue start;

    @XmlElement(name = "End")
    @FieldSpec(type = UINT8, at = 1, unit = FRAMES, means = "The number of invulnerable frames, despite its name.")
    IntValue length;

    public IntValue start() {
        return start;
    }

    public IntValue length() {
        return length;
    }
}

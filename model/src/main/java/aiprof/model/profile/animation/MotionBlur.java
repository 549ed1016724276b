package aiprof.model.profile.animation;

import static aiprof.model.field.MeasureUnit.FRAMES;
import static aiprof.model.field.ScalarType.FLAGS;
import static aiprof.model.field.ScalarType.UINT16;
import static aiprof.model.field.ScalarType.UINT8;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FlagsValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.profile.game.BoneFlag;
import jakarta.xml.bind.annotation.XmlElement;

/** A trail that an animation leaves. */
@GroupLayout(bytes = 12, reading = ChildMatching.BY_NAME_IN_ORDER)
public final class MotionBlur extends FieldGroup {
    @XmlElement(name = "Bones")
    @FieldSpec(type = FLAGS, bytes = 4, at = 0, lenient = true, means = "The bones that leave it.")
    FlagsValue<BoneFlag> bones;

    @XmlElement(name = "Start")
    @FieldSpec(type = UINT16, at = 4, unit = FRAMES, means = "Its first frame.")
    IntValue start;

    @XmlElement(name = "End")
    @FieldSpec(type = UINT16, at = 6, unit = FRAMES, means = "Its last frame.")
    IntValue end;

    @XmlElement(name = "Lifetime")
    @FieldSpec(type = UINT8, at = 8, unit = FRAMES, means = "How long each image lasts.")
    IntValue lifetime;

    @XmlElement(name = "Alpha")
    @FieldSpec(type = UINT8, at = 9, means = "Its opacity.")
    IntValue alpha;

    @XmlElement(name = "Interval")
    @FieldSpec(type = UINT8, at = 10, unit = FRAMES, means = "The time between images.")
    IntValue interval;

    public IntValue interval() {
        return interval;
    }
}

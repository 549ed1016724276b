package aiprof.model.profile.animation;

import static aiprof.model.field.ScalarType.FLAGS;
import static aiprof.model.field.ScalarType.UINT16;
import static aiprof.model.field.ScalarType.UINT8;
import static aiprof.model.field.Unit.FRAMES;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.game.BoneFlag;
import aiprof.model.value.FlagsValue;
import aiprof.model.value.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** A trail that an animation leaves. */
@Layout(bytes = 12, reading = Reading.BY_NAME_IN_ORDER)
public final class MotionBlur extends Part {
    @XmlElement(name = "Bones")
    @Spec(type = FLAGS, bytes = 4, at = 0, lenient = true, means = "The bones that leave it.")
    FlagsValue<BoneFlag> bones;

    @XmlElement(name = "Start")
    @Spec(type = UINT16, at = 4, unit = FRAMES, means = "Its first frame.")
    IntValue start;

    @XmlElement(name = "End")
    @Spec(type = UINT16, at = 6, unit = FRAMES, means = "Its last frame.")
    IntValue end;

    @XmlElement(name = "Lifetime")
    @Spec(type = UINT8, at = 8, unit = FRAMES, means = "How long each image lasts.")
    IntValue lifetime;

    @XmlElement(name = "Alpha")
    @Spec(type = UINT8, at = 9, means = "Its opacity.")
    IntValue alpha;

    @XmlElement(name = "Interval")
    @Spec(type = UINT8, at = 10, unit = FRAMES, means = "The time between images.")
    IntValue interval;
}

package aiprof.model.profile.animation;

import static aiprof.model.field.ScalarType.FLAGS;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.game.BoneFlag;
import aiprof.model.value.FlagsValue;
import jakarta.xml.bind.annotation.XmlElement;

/** The bones of an overlay animation. */
@Layout(bytes = 8, reading = Reading.BY_NAME_IN_ORDER)
public final class Overlay extends Part {
    @XmlElement(name = "UsedBones")
    @Spec(type = FLAGS, bytes = 4, at = 0, lenient = true, means = "The bones that it moves.")
    FlagsValue<BoneFlag> usedBones;

    @XmlElement(name = "ReplacedBones")
    @Spec(type = FLAGS, bytes = 4, at = 4, lenient = true, means = "The bones that it takes over.")
    FlagsValue<BoneFlag> replacedBones;
}

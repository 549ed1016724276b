package aiprof.model.profile.animation;

import static aiprof.model.field.ScalarType.FLAGS;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FlagsValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.profile.game.BoneFlag;
import jakarta.xml.bind.annotation.XmlElement;

/** The bones of an overlay animation. */
@GroupLayout(bytes = 8, reading = ChildMatching.BY_NAME_IN_ORDER)
public final class OverlayBones extends FieldGroup {
    @XmlElement(name = "UsedBones")
    @FieldSpec(type = FLAGS, bytes = 4, at = 0, lenient = true, means = "The bones that it moves.")
    FlagsValue<BoneFlag> usedBones;

    @XmlElement(name = "ReplacedBones")
    @FieldSpec(type = FLAGS, bytes = 4, at = 4, lenient = true, means = "The bones that it takes over.")
    FlagsValue<BoneFlag> replacedBones;
}

package aiprof.model.profile.animation;

import static aiprof.model.field.MeasureUnit.FRAMES;
import static aiprof.model.field.ScalarType.FLAGS;
import static aiprof.model.field.ScalarType.UINT16;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FlagsValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.profile.game.FootstepFlag;
import jakarta.xml.bind.annotation.XmlElement;

/** A foot coming down. */
@GroupLayout(bytes = 4, reading = ChildMatching.BY_NAME_IN_ORDER)
public final class Footstep extends FieldGroup {
    @XmlElement(name = "Frame")
    @FieldSpec(type = UINT16, at = 0, unit = FRAMES, means = "The frame.")
    IntValue frame;

    @XmlElement(name = "Type")
    @FieldSpec(type = FLAGS, bytes = 2, at = 2, lenient = true, means = "The foot.")
    FlagsValue<FootstepFlag> type;
}

package aiprof.model.profile.animation;

import static aiprof.model.field.ScalarType.FLAGS;
import static aiprof.model.field.ScalarType.UINT16;
import static aiprof.model.field.Unit.FRAMES;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.game.FootstepFlag;
import aiprof.model.value.FlagsValue;
import aiprof.model.value.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** A foot coming down. */
@Layout(bytes = 4, reading = Reading.BY_NAME_IN_ORDER)
public final class Footstep extends Part {
    @XmlElement(name = "Frame")
    @Spec(type = UINT16, at = 0, unit = FRAMES, means = "The frame.")
    IntValue frame;

    @XmlElement(name = "Type")
    @Spec(type = FLAGS, bytes = 2, at = 2, lenient = true, means = "The foot.")
    FlagsValue<FootstepFlag> type;
}

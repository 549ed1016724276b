package aiprof.model.profile.animation;

import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.UINT16;
import static aiprof.model.field.ScalarType.YES_NO;
import static aiprof.model.field.Unit.FRAMES;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.game.AnimationState;
import aiprof.model.value.EnumValue;
import aiprof.model.value.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** A further state that an animation can start from. */
@Layout(bytes = 8, reading = Reading.BY_NAME_IN_ORDER)
public final class Shortcut extends Part {
    @XmlElement(name = "FromState")
    @Spec(type = ENUM, bytes = 2, at = 0, lenient = true, means = "The state.")
    EnumValue<AnimationState> fromState;

    @XmlElement(name = "Length")
    @Spec(type = UINT16, at = 2, unit = FRAMES, means = "The length of the blend.")
    IntValue length;

    @XmlElement(name = "ReplaceAtomic")
    @Spec(type = YES_NO, at = 4, means = "Whether it may cut into frames that cannot otherwise be cancelled.")
    IntValue replaceAtomic;

    public EnumValue<AnimationState> fromState() {
        return fromState;
    }
}

package aiprof.model.profile.animation;

import static aiprof.model.field.MeasureUnit.FRAMES;
import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.UINT16;
import static aiprof.model.field.ScalarType.YES_NO;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.profile.game.AnimationState;
import jakarta.xml.bind.annotation.XmlElement;

/** A further state that an animation can start from. */
@GroupLayout(bytes = 8, reading = ChildMatching.BY_NAME_IN_ORDER)
public final class AnimationShortcut extends FieldGroup {
    @XmlElement(name = "FromState")
    @FieldSpec(type = ENUM, bytes = 2, at = 0, lenient = true, means = "The state.")
    EnumValue<AnimationState> fromState;

    @XmlElement(name = "Length")
    @FieldSpec(type = UINT16, at = 2, unit = FRAMES, means = "The length of the blend.")
    IntValue length;

    @XmlElement(name = "ReplaceAtomic")
    @FieldSpec(type = YES_NO, at = 4, means = "Whether it may cut into frames that cannot otherwise be cancelled.")
    IntValue replaceAtomic;

    public EnumValue<AnimationState> fromState() {
        return fromState;
    }
}

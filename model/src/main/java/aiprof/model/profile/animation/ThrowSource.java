package aiprof.model.profile.animation;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.FLOAT;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.profile.game.AnimationType;
import jakarta.xml.bind.annotation.XmlElement;

/** The data that makes an animation a throw. */
@GroupLayout(bytes = 22, reading = ChildMatching.BY_NAME_IN_ORDER)
public final class ThrowSource extends FieldGroup {
    @XmlElement(name = "TargetAdjustment")
    @FieldSpec(at = 0, means = "Where the victim is placed.")
    ThrowVictimPlacement targetAdjustment;

    @XmlElement(name = "Distance")
    @FieldSpec(type = FLOAT, at = 16, unit = DISTANCE, means = "The throw's range.")
    FloatValue distance;

    @XmlElement(name = "TargetType")
    @FieldSpec(type = ENUM, bytes = 2, at = 20, lenient = true, means = "The type of the victim's animation.")
    EnumValue<AnimationType> targetType;

    public ThrowVictimPlacement targetAdjustment() {
        return targetAdjustment;
    }

    public FloatValue distance() {
        return distance;
    }

    public EnumValue<AnimationType> targetType() {
        return targetType;
    }
}

package aiprof.model.profile.animation;

import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.Unit.DISTANCE;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.game.AnimationType;
import aiprof.model.value.EnumValue;
import aiprof.model.value.FloatValue;
import jakarta.xml.bind.annotation.XmlElement;

/** The data that makes an animation a throw. */
@Layout(bytes = 22, reading = Reading.BY_NAME_IN_ORDER)
public final class ThrowSource extends Part {
    @XmlElement(name = "TargetAdjustment")
    @Spec(at = 0, means = "Where the victim is placed.")
    TargetAdjustment targetAdjustment;

    @XmlElement(name = "Distance")
    @Spec(type = FLOAT, at = 16, unit = DISTANCE, means = "The throw's range.")
    FloatValue distance;

    @XmlElement(name = "TargetType")
    @Spec(type = ENUM, bytes = 2, at = 20, lenient = true, means = "The type of the victim's animation.")
    EnumValue<AnimationType> targetType;

    public TargetAdjustment targetAdjustment() {
        return targetAdjustment;
    }

    public FloatValue distance() {
        return distance;
    }

    public EnumValue<AnimationType> targetType() {
        return targetType;
    }
}

package aiprof.model.profile.animation;

import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.FLAGS;
import static aiprof.model.field.ScalarType.UINT16;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.game.AnimationState;
import aiprof.model.game.AnimationType;
import aiprof.model.game.AnimationVariant;
import aiprof.model.value.EnumValue;
import aiprof.model.value.FlagsValue;
import aiprof.model.value.IntValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import java.util.Collections;
import java.util.List;

/** The keys by which the game looks up an animation. */
@Layout(reading = Reading.BY_NAME_IN_ORDER)
public final class AnimationKeys extends Part {
    @XmlElement(name = "Type")
    @Spec(type = ENUM, bytes = 2, at = 346, lenient = true, means = "What the animation is for.")
    EnumValue<AnimationType> type;

    @XmlElement(name = "AimingType")
    @Spec(type = ENUM, bytes = 2, at = 348, lenient = true, means = "The type that picks the aiming overlay.")
    EnumValue<AnimationType> aimingType;

    @XmlElement(name = "FromState")
    @Spec(type = ENUM, bytes = 2, at = 350, lenient = true, means = "The state that it starts from.")
    EnumValue<AnimationState> fromState;

    @XmlElement(name = "ToState")
    @Spec(type = ENUM, bytes = 2, at = 352, lenient = true, means = "The state that it leaves the body in.")
    EnumValue<AnimationState> toState;

    @XmlElement(name = "Varient")
    @Spec(
            type = FLAGS,
            bytes = 2,
            at = 360,
            lenient = true,
            means = "The situations that it is made for, such as Combat.")
    FlagsValue<AnimationVariant> variant;

    @XmlElement(name = "FirstLevel")
    @Spec(type = UINT16, at = 374, means = "The first level in which it can be played.")
    IntValue firstLevel;

    @XmlElementWrapper(name = "Shortcuts")
    @XmlElement(name = "Shortcut")
    @Spec(at = 24, means = "Further states that it can start from.")
    List<Shortcut> shortcuts;

    public EnumValue<AnimationType> type() {
        return type;
    }

    public EnumValue<AnimationState> fromState() {
        return fromState;
    }

    public EnumValue<AnimationState> toState() {
        return toState;
    }

    public FlagsValue<AnimationVariant> variant() {
        return variant;
    }

    public List<Shortcut> shortcuts() {
        return Collections.unmodifiableList(shortcuts);
    }
}

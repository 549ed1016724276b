package aiprof.model.profile.animation;

import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.FLAGS;
import static aiprof.model.field.ScalarType.UINT16;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FlagsValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.profile.game.AnimationState;
import aiprof.model.profile.game.AnimationType;
import aiprof.model.profile.game.AnimationVariant;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import java.util.Collections;
import java.util.List;

/** The keys by which the game looks up an animation. */
@GroupLayout(reading = ChildMatching.BY_NAME_IN_ORDER)
public final class AnimationLookupKeys extends FieldGroup {
    @XmlElement(name = "Type")
    @FieldSpec(type = ENUM, bytes = 2, at = 346, lenient = true, means = "What the animation is for.")
    EnumValue<AnimationType> type;

    @XmlElement(name = "AimingType")
    @FieldSpec(type = ENUM, bytes = 2, at = 348, lenient = true, means = "The type that picks the aiming overlay.")
    EnumValue<AnimationType> aimingType;

    @XmlElement(name = "FromState")
    @FieldSpec(type = ENUM, bytes = 2, at = 350, lenient = true, means = "The state that it starts from.")
    EnumValue<AnimationState> fromState;

    @XmlElement(name = "ToState")
    @FieldSpec(type = ENUM, bytes = 2, at = 352, lenient = true, means = "The state that it leaves the body in.")
    EnumValue<AnimationState> toState;

    @XmlElement(name = "Varient")
    @FieldSpec(
            type = FLAGS,
            bytes = 2,
            at = 360,
            lenient = true,
            means = "The situations that it is made for, such as Combat.")
    FlagsValue<AnimationVariant> variant;

    @XmlElement(name = "FirstLevel")
    @FieldSpec(type = UINT16, at = 374, means = "The first level in which it can be played.")
    IntValue firstLevel;

    @XmlElementWrapper(name = "Shortcuts")
    @XmlElement(name = "Shortcut")
    @FieldSpec(at = 24, means = "Further states that it can start from.")
    List<AnimationShortcut> shortcuts;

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

    public List<AnimationShortcut> shortcuts() {
        return Collections.unmodifiableList(shortcuts);
    }

    /** Whether it can start from a state, as its own or by a shortcut. */
    public boolean startsFrom(AnimationState state) {
        return fromState.is(state)
                || shortcuts.stream().anyMatch(shortcut -> shortcut.fromState().is(state));
    }
}

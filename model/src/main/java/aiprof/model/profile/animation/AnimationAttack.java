package aiprof.model.profile.animation;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.MeasureUnit.FRAMES;
import static aiprof.model.field.MeasureUnit.HIT_POINTS;
import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.FLAGS;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.INT16;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FlagsValue;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.profile.game.AnimationType;
import aiprof.model.profile.game.AttackFlag;
import aiprof.model.profile.game.BoneFlag;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import java.util.Collections;
import java.util.List;

/** One {@code Attack} entry of an animation. */
@GroupLayout(bytes = 32, reading = ChildMatching.BY_NAME_IN_ORDER)
public final class AnimationAttack extends FieldGroup {
    @XmlElement(name = "Start")
    @FieldSpec(type = INT16, at = 14, unit = FRAMES, means = "The first frame on which it can hit.")
    IntValue start;

    @XmlElement(name = "End")
    @FieldSpec(type = INT16, at = 16, unit = FRAMES, means = "The last frame on which it can hit.")
    IntValue end;

    @XmlElement(name = "Bones")
    @FieldSpec(
            type = FLAGS,
            bytes = 4,
            at = 0,
            lenient = true,
            means = "The bones that hit. With none it does nothing.")
    FlagsValue<BoneFlag> bones;

    @XmlElement(name = "Flags")
    @FieldSpec(
            type = FLAGS,
            bytes = 4,
            at = 8,
            lenient = true,
            means = "High and Low need a block of that height. HalfDamage lets half through a block.")
    FlagsValue<AttackFlag> flags;

    @XmlElement(name = "Knockback")
    @FieldSpec(type = FLOAT, at = 4, unit = DISTANCE, means = "The total push.")
    FloatValue knockback;

    @XmlElement(name = "HitPoints")
    @FieldSpec(type = INT16, at = 12, unit = HIT_POINTS, means = "The damage.")
    IntValue hitPoints;

    @XmlElement(name = "HitType")
    @FieldSpec(
            type = ENUM,
            bytes = 2,
            at = 18,
            lenient = true,
            means = "The victim's animation. Knockdown and Blownup types knock it down.")
    EnumValue<AnimationType> hitType;

    @XmlElement(name = "HitLength")
    @FieldSpec(
            type = INT16,
            at = 20,
            unit = FRAMES,
            means = "The hit stun. Above 20 the victim staggers, whatever HitType says.")
    IntValue hitLength;

    @XmlElement(name = "StunLength")
    @FieldSpec(type = INT16, at = 22, unit = FRAMES, means = "The stun of a victim that blocks.")
    IntValue stunLength;

    @XmlElement(name = "StaggerLength")
    @FieldSpec(type = INT16, at = 24, unit = FRAMES, means = "The stagger of a victim that blocks.")
    IntValue staggerLength;

    @XmlElementWrapper(name = "Extents")
    @XmlElement(name = "Extent")
    @FieldSpec(optional = true, means = "Where the AI believes that it reaches, on each active frame.")
    List<AttackExtent> extents;

    public IntValue start() {
        return start;
    }

    public IntValue end() {
        return end;
    }

    public FlagsValue<BoneFlag> bones() {
        return bones;
    }

    public FlagsValue<AttackFlag> flags() {
        return flags;
    }

    public FloatValue knockback() {
        return knockback;
    }

    public IntValue hitPoints() {
        return hitPoints;
    }

    public EnumValue<AnimationType> hitType() {
        return hitType;
    }

    public IntValue hitLength() {
        return hitLength;
    }

    public IntValue stunLength() {
        return stunLength;
    }

    public IntValue staggerLength() {
        return staggerLength;
    }

    public List<AttackExtent> extents() {
        return Collections.unmodifiableList(extents);
    }
}

package aiprof.model.profile.animation;

import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.FLAGS;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.INT16;
import static aiprof.model.field.Unit.DISTANCE;
import static aiprof.model.field.Unit.FRAMES;
import static aiprof.model.field.Unit.HIT_POINTS;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.game.AnimationType;
import aiprof.model.game.AttackFlag;
import aiprof.model.game.BoneFlag;
import aiprof.model.value.EnumValue;
import aiprof.model.value.FlagsValue;
import aiprof.model.value.FloatValue;
import aiprof.model.value.IntValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import java.util.Collections;
import java.util.List;

/** One {@code Attack} entry of an animation. */
@Layout(bytes = 32, reading = Reading.BY_NAME_IN_ORDER)
public final class Blow extends Part {
    @XmlElement(name = "Start")
    @Spec(type = INT16, at = 14, unit = FRAMES, means = "The first frame on which it can hit.")
    IntValue start;

    @XmlElement(name = "End")
    @Spec(type = INT16, at = 16, unit = FRAMES, means = "The last frame on which it can hit.")
    IntValue end;

    @XmlElement(name = "Bones")
    @Spec(type = FLAGS, bytes = 4, at = 0, lenient = true, means = "The bones that hit. With none it does nothing.")
    FlagsValue<BoneFlag> bones;

    @XmlElement(name = "Flags")
    @Spec(
            type = FLAGS,
            bytes = 4,
            at = 8,
            lenient = true,
            means = "High and Low need a block of that height. HalfDamage lets half through a block.")
    FlagsValue<AttackFlag> flags;

    @XmlElement(name = "Knockback")
    @Spec(type = FLOAT, at = 4, unit = DISTANCE, means = "The total push.")
    FloatValue knockback;

    @XmlElement(name = "HitPoints")
    @Spec(type = INT16, at = 12, unit = HIT_POINTS, means = "The damage.")
    IntValue hitPoints;

    @XmlElement(name = "HitType")
    @Spec(
            type = ENUM,
            bytes = 2,
            at = 18,
            lenient = true,
            means = "The victim's animation. Knockdown and Blownup types knock it down.")
    EnumValue<AnimationType> hitType;

    @XmlElement(name = "HitLength")
    @Spec(
            type = INT16,
            at = 20,
            unit = FRAMES,
            means = "The hit stun. Above 20 the victim staggers, whatever HitType says.")
    IntValue hitLength;

    @XmlElement(name = "StunLength")
    @Spec(type = INT16, at = 22, unit = FRAMES, means = "The stun of a victim that blocks.")
    IntValue stunLength;

    @XmlElement(name = "StaggerLength")
    @Spec(type = INT16, at = 24, unit = FRAMES, means = "The stagger of a victim that blocks.")
    IntValue staggerLength;

    @XmlElementWrapper(name = "Extents")
    @XmlElement(name = "Extent")
    @Spec(optional = true, means = "Where the AI believes that it reaches, on each active frame.")
    List<Extent> extents;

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

    public List<Extent> extents() {
        return Collections.unmodifiableList(extents);
    }
}

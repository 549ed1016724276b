package aiprof.model.profile.animation;

import static aiprof.model.field.MeasureUnit.DEGREES;
import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.MeasureUnit.FRAMES;
import static aiprof.model.field.MeasureUnit.PER_FRAME;
import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.FLAGS;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.LINK;
import static aiprof.model.field.ScalarType.OPAQUE;
import static aiprof.model.field.ScalarType.STRING;
import static aiprof.model.field.ScalarType.UINT16;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FlagsValue;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.LinkValue;
import aiprof.model.field.NumberRowsValue;
import aiprof.model.field.Profile;
import aiprof.model.field.TextValue;
import aiprof.model.profile.game.AnimationFlag;
import aiprof.model.profile.game.BoneFlag;
import aiprof.model.profile.game.FootstepFlag;
import aiprof.model.profile.game.PushDirection;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.Collections;
import java.util.List;

/** An animation (TRAM). */
@XmlRootElement(name = "Animation")
@GroupLayout(bytes = 384, reading = ChildMatching.BY_NAME_IN_ORDER)
public final class Animation extends Profile {
    @XmlElement(name = "Import")
    @FieldSpec(
            type = OPAQUE,
            aliases = "DaeImport",
            optional = true,
            means = "The COLLADA file that OniSplit takes the frames, extents and ring from.")
    TextValue colladaImport;

    @XmlElement(name = "Lookup")
    @FieldSpec(at = 0, means = "What the game finds the animation by.")
    AnimationLookupKeys lookup;

    @XmlElement(name = "Flags")
    @FieldSpec(
            type = FLAGS,
            bytes = 4,
            at = 52,
            lenient = true,
            means = "BlockHigh and BlockLow make a block; ThrowSource and ThrowTarget the two sides of a throw.")
    FlagsValue<AnimationFlag> flags;

    @XmlElement(name = "Atomic")
    @FieldSpec(at = 364, means = "The frames in which its owner cannot cancel it.")
    FrameRange atomic;

    @XmlElement(name = "Invulnerable")
    @FieldSpec(at = 376, means = "The frames in which blows do nothing.")
    InvulnerableFrames invulnerable;

    @XmlElement(name = "Overlay")
    @FieldSpec(at = 64, means = "The bones of an overlay animation.")
    OverlayBones overlay;

    @XmlElementWrapper(name = "DirectAnimations")
    @XmlElement(name = "Link")
    @FieldSpec(
            type = LINK,
            at = 56,
            refers = "TRAM",
            ifMissing = "The link is dead, so nothing follows without a pause.",
            capacity = 2,
            means = "The animations that may follow without a pause.")
    List<LinkValue> directAnimations;

    @XmlElement(name = "Pause")
    @FieldSpec(at = 328, means = "The wait before the next animation.")
    AnimationPause pause;

    @XmlElement(name = "Interpolation")
    @FieldSpec(at = 368, means = "Blending with other animations.")
    AnimationInterpolation interpolation;

    @XmlElement(name = "FinalRotation")
    @FieldSpec(type = FLOAT, at = 72, unit = DEGREES, means = "How far the body has turned at the end.")
    FloatValue finalRotation;

    @XmlElement(name = "Direction")
    @FieldSpec(
            type = ENUM,
            bytes = 2,
            at = 76,
            lenient = true,
            means = "Which way its blows push, as the attacker sees it. None is forward.")
    EnumValue<PushDirection> direction;

    @XmlElement(name = "Vocalization")
    @FieldSpec(type = UINT16, at = 78, means = "The shout that goes with it; 65535 is none.")
    IntValue vocalization;

    @XmlElement(name = "ActionFrame")
    @FieldSpec(
            type = UINT16,
            at = 372,
            unit = FRAMES,
            means = "The frame on which a pickup or the like happens; 65535 is none.")
    IntValue actionFrame;

    @XmlElement(name = "Impact")
    @FieldSpec(
            type = STRING,
            bytes = 16,
            at = 312,
            means = "The impact effect of its blows, by a name in the class's ONIA.")
    TextValue impact;

    @XmlElementWrapper(name = "Particles")
    @XmlElement(name = "Particle")
    @FieldSpec(at = 36, means = "The particles that it starts.")
    List<AnimationParticle> particles;

    @XmlElementWrapper(name = "MotionBlur")
    @XmlElement(name = "MotionBlur")
    @FieldSpec(at = 20, means = "The trails that it leaves.")
    List<MotionBlur> motionBlur;

    @XmlElementWrapper(name = "Footsteps")
    @XmlElement(name = "Footstep")
    @FieldSpec(at = 32, means = "The frames on which a foot comes down.")
    List<Footstep> footsteps;

    @XmlElementWrapper(name = "Sounds")
    @XmlElement(name = "Sound")
    @FieldSpec(at = 48, means = "The sounds that it plays.")
    List<AnimationSound> sounds;

    @XmlElement(name = "Heights")
    @FieldSpec(
            items = PerFrameData.Heights.class,
            at = 4,
            unit = DISTANCE,
            optional = true,
            means = "The height of the pelvis on each frame.")
    NumberRowsValue heights;

    @XmlElement(name = "Velocities")
    @FieldSpec(
            items = PerFrameData.Velocities.class,
            at = 8,
            unit = PER_FRAME,
            means = "The movement on each frame, leftwards and then forwards. Their number is the animation's length.")
    NumberRowsValue velocities;

    @XmlElement(name = "Rotations")
    @FieldSpec(items = PerFrameData.Rotations.class, at = 44, means = "The keys of each bone.")
    NumberRowsValue rotations;

    @XmlElement(name = "PositionOffset")
    @FieldSpec(optional = true, means = "Where the body starts.")
    PositionOffset positionOffset;

    @XmlElement(name = "Positions")
    @FieldSpec(
            items = PerFrameData.Positions.class,
            at = 40,
            unit = DISTANCE,
            means = "The body's height, and that of its lowest point, on each frame.")
    NumberRowsValue positions;

    @XmlElement(name = "ThrowSource")
    @FieldSpec(optional = true, means = "What makes it a throw.")
    ThrowSource throwSource;

    @XmlElementWrapper(name = "SelfDamage")
    @XmlElement(name = "Damage")
    @FieldSpec(at = 16, means = "Damage to whoever plays it. On a victim's animation this is the throw's damage.")
    List<SelfDamage> selfDamage;

    @XmlElementWrapper(name = "Attacks")
    @XmlElement(name = "Attack")
    @FieldSpec(at = 12, optional = true, means = "Its blows.")
    List<AnimationAttack> blows;

    @XmlElement(name = "AttackRing")
    @FieldSpec(
            items = PerFrameData.AttackRing.class,
            at = 92,
            capacity = 36,
            unit = DISTANCE,
            aliases = "HorizontalExtents",
            optional = true,
            means = "The reach from the starting position, every 10 degrees leftwards from ahead.")
    NumberRowsValue attackRing;

    public AnimationLookupKeys lookup() {
        return lookup;
    }

    public FlagsValue<AnimationFlag> flags() {
        return flags;
    }

    public FrameRange atomic() {
        return atomic;
    }

    public InvulnerableFrames invulnerable() {
        return invulnerable;
    }

    public List<LinkValue> directAnimations() {
        return Collections.unmodifiableList(directAnimations);
    }

    public AnimationPause pause() {
        return pause;
    }

    public EnumValue<PushDirection> direction() {
        return direction;
    }

    public IntValue actionFrame() {
        return actionFrame;
    }

    public List<AnimationParticle> particles() {
        return Collections.unmodifiableList(particles);
    }

    public List<MotionBlur> motionBlur() {
        return Collections.unmodifiableList(motionBlur);
    }

    public TextValue impact() {
        return impact;
    }

    public NumberRowsValue heights() {
        return heights;
    }

    public FloatValue finalRotation() {
        return finalRotation;
    }

    public NumberRowsValue velocities() {
        return velocities;
    }

    public NumberRowsValue positions() {
        return positions;
    }

    public ThrowSource throwSource() {
        return throwSource;
    }

    public List<SelfDamage> selfDamage() {
        return Collections.unmodifiableList(selfDamage);
    }

    public List<AnimationAttack> blows() {
        return Collections.unmodifiableList(blows);
    }

    public NumberRowsValue attackRing() {
        return attackRing;
    }

    /** The length in frames; 0 where it is unknown, as it is with a COLLADA import. */
    public int frameCount() {
        return velocities.size();
    }

    /** A foot coming down. */
    @GroupLayout(bytes = 4, reading = ChildMatching.BY_NAME_IN_ORDER)
    static final class Footstep extends FieldGroup {
        @XmlElement(name = "Frame")
        @FieldSpec(type = UINT16, at = 0, unit = FRAMES, means = "The frame.")
        IntValue frame;

        @XmlElement(name = "Type")
        @FieldSpec(type = FLAGS, bytes = 2, at = 2, lenient = true, means = "The foot.")
        FlagsValue<FootstepFlag> type;
    }

    /** The bones of an overlay animation. */
    @GroupLayout(bytes = 8, reading = ChildMatching.BY_NAME_IN_ORDER)
    static final class OverlayBones extends FieldGroup {
        @XmlElement(name = "UsedBones")
        @FieldSpec(type = FLAGS, bytes = 4, at = 0, lenient = true, means = "The bones that it moves.")
        FlagsValue<BoneFlag> usedBones;

        @XmlElement(name = "ReplacedBones")
        @FieldSpec(type = FLAGS, bytes = 4, at = 4, lenient = true, means = "The bones that it takes over.")
        FlagsValue<BoneFlag> replacedBones;
    }

    /** A sound that an animation plays. */
    @GroupLayout(bytes = 34, reading = ChildMatching.BY_NAME_IN_ORDER)
    static final class AnimationSound extends FieldGroup {
        @XmlElement(name = "Name")
        @FieldSpec(type = STRING, bytes = 32, at = 0, means = "The sound.")
        TextValue name;

        @XmlElement(name = "Start")
        @FieldSpec(type = UINT16, at = 32, unit = FRAMES, means = "The frame on which it starts.")
        IntValue start;
    }
}

package aiprof.model.profile.animation;

import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.FLAGS;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.LINK;
import static aiprof.model.field.ScalarType.OPAQUE;
import static aiprof.model.field.ScalarType.STRING;
import static aiprof.model.field.ScalarType.UINT16;
import static aiprof.model.field.Unit.DEGREES;
import static aiprof.model.field.Unit.DISTANCE;
import static aiprof.model.field.Unit.FRAMES;
import static aiprof.model.field.Unit.PER_FRAME;

import aiprof.model.bind.Profile;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.game.AnimationFlag;
import aiprof.model.game.PushDirection;
import aiprof.model.value.EnumValue;
import aiprof.model.value.FlagsValue;
import aiprof.model.value.FloatValue;
import aiprof.model.value.IntValue;
import aiprof.model.value.Link;
import aiprof.model.value.Series;
import aiprof.model.value.TextValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.Collections;
import java.util.List;

/** An animation (TRAM). */
@XmlRootElement(name = "Animation")
@Layout(bytes = 384, reading = Reading.BY_NAME_IN_ORDER)
public final class Animation extends Profile {
    @XmlElement(name = "Import")
    @Spec(
            type = OPAQUE,
            aliases = "DaeImport",
            optional = true,
            means = "The COLLADA file that OniSplit takes the frames, extents and ring from.")
    TextValue colladaImport;

    @XmlElement(name = "Lookup")
    @Spec(at = 0, means = "What the game finds the animation by.")
    AnimationKeys lookup;

    @XmlElement(name = "Flags")
    @Spec(
            type = FLAGS,
            bytes = 4,
            at = 52,
            lenient = true,
            means = "BlockHigh and BlockLow make a block; ThrowSource and ThrowTarget the two sides of a throw.")
    FlagsValue<AnimationFlag> flags;

    @XmlElement(name = "Atomic")
    @Spec(at = 364, means = "The frames in which its owner cannot cancel it.")
    FrameRange atomic;

    @XmlElement(name = "Invulnerable")
    @Spec(at = 376, means = "The frames in which blows do nothing.")
    InvulnerableFrames invulnerable;

    @XmlElement(name = "Overlay")
    @Spec(at = 64, means = "The bones of an overlay animation.")
    Overlay overlay;

    @XmlElementWrapper(name = "DirectAnimations")
    @XmlElement(name = "Link")
    @Spec(
            type = LINK,
            at = 56,
            refers = "TRAM",
            capacity = 2,
            means = "The animations that may follow without a pause.")
    List<Link> directAnimations;

    @XmlElement(name = "Pause")
    @Spec(at = 328, means = "The wait before the next animation.")
    AnimationPause pause;

    @XmlElement(name = "Interpolation")
    @Spec(at = 368, means = "Blending with other animations.")
    Interpolation interpolation;

    @XmlElement(name = "FinalRotation")
    @Spec(type = FLOAT, at = 72, unit = DEGREES, means = "How far the body has turned at the end.")
    FloatValue finalRotation;

    @XmlElement(name = "Direction")
    @Spec(
            type = ENUM,
            bytes = 2,
            at = 76,
            lenient = true,
            means = "Which way its blows push, as the attacker sees it. None is forward.")
    EnumValue<PushDirection> direction;

    @XmlElement(name = "Vocalization")
    @Spec(type = UINT16, at = 78, means = "The shout that goes with it; 65535 is none.")
    IntValue vocalization;

    @XmlElement(name = "ActionFrame")
    @Spec(
            type = UINT16,
            at = 372,
            unit = FRAMES,
            means = "The frame on which a pickup or the like happens; 65535 is none.")
    IntValue actionFrame;

    @XmlElement(name = "Impact")
    @Spec(type = STRING, bytes = 16, at = 312, means = "The impact effect of its blows, by a name in the class's ONIA.")
    TextValue impact;

    @XmlElementWrapper(name = "Particles")
    @XmlElement(name = "Particle")
    @Spec(at = 36, means = "The particles that it starts.")
    List<AnimationParticle> particles;

    @XmlElementWrapper(name = "MotionBlur")
    @XmlElement(name = "MotionBlur")
    @Spec(at = 20, means = "The trails that it leaves.")
    List<MotionBlur> motionBlur;

    @XmlElementWrapper(name = "Footsteps")
    @XmlElement(name = "Footstep")
    @Spec(at = 32, means = "The frames on which a foot comes down.")
    List<Footstep> footsteps;

    @XmlElementWrapper(name = "Sounds")
    @XmlElement(name = "Sound")
    @Spec(at = 48, means = "The sounds that it plays.")
    List<AnimationSound> sounds;

    @XmlElement(name = "Heights")
    @Spec(
            items = FrameRows.Heights.class,
            at = 4,
            unit = DISTANCE,
            optional = true,
            means = "The height of the pelvis on each frame.")
    Series heights;

    @XmlElement(name = "Velocities")
    @Spec(
            items = FrameRows.Velocities.class,
            at = 8,
            unit = PER_FRAME,
            means = "The movement on each frame, leftwards and then forwards. Their number is the animation's length.")
    Series velocities;

    @XmlElement(name = "Rotations")
    @Spec(items = FrameRows.Rotations.class, at = 44, means = "The keys of each bone.")
    Series rotations;

    @XmlElement(name = "PositionOffset")
    @Spec(optional = true, means = "Where the body starts.")
    PositionOffset positionOffset;

    @XmlElement(name = "Positions")
    @Spec(
            items = FrameRows.Positions.class,
            at = 40,
            unit = DISTANCE,
            means = "The body's height, and that of its lowest point, on each frame.")
    Series positions;

    @XmlElement(name = "ThrowSource")
    @Spec(optional = true, means = "What makes it a throw.")
    ThrowSource throwSource;

    @XmlElementWrapper(name = "SelfDamage")
    @XmlElement(name = "Damage")
    @Spec(at = 16, means = "Damage to whoever plays it. On a victim's animation this is the throw's damage.")
    List<SelfDamage> selfDamage;

    @XmlElementWrapper(name = "Attacks")
    @XmlElement(name = "Attack")
    @Spec(at = 12, optional = true, means = "Its blows.")
    List<Blow> blows;

    @XmlElement(name = "AttackRing")
    @Spec(
            items = FrameRows.AttackRing.class,
            at = 92,
            capacity = 36,
            unit = DISTANCE,
            aliases = "HorizontalExtents",
            optional = true,
            means = "The reach from the starting position, every 10 degrees leftwards from ahead.")
    Series attackRing;

    public AnimationKeys lookup() {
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

    public List<Link> directAnimations() {
        return Collections.unmodifiableList(directAnimations);
    }

    public AnimationPause pause() {
        return pause;
    }

    public EnumValue<PushDirection> direction() {
        return direction;
    }

    public TextValue impact() {
        return impact;
    }

    public Series velocities() {
        return velocities;
    }

    public Series positions() {
        return positions;
    }

    public ThrowSource throwSource() {
        return throwSource;
    }

    public List<SelfDamage> selfDamage() {
        return Collections.unmodifiableList(selfDamage);
    }

    public List<Blow> blows() {
        return Collections.unmodifiableList(blows);
    }

    public Series attackRing() {
        return attackRing;
    }

    /** The length in frames; 0 where it is unknown, as it is with a COLLADA import. */
    public int frameCount() {
        return velocities.size();
    }
}

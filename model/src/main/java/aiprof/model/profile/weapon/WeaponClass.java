package aiprof.model.profile.weapon;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.MeasureUnit.FACTOR;
import static aiprof.model.field.MeasureUnit.FRAMES;
import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.FLAGS;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.INT16;
import static aiprof.model.field.ScalarType.LINK;
import static aiprof.model.field.ScalarType.STRING;
import static aiprof.model.field.ScalarType.VEC2;
import static aiprof.model.field.ScalarType.VEC3;

import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FlagsValue;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.LinkValue;
import aiprof.model.field.Profile;
import aiprof.model.field.TextValue;
import aiprof.model.field.VectorValue;
import aiprof.model.profile.game.AnimationType;
import aiprof.model.profile.game.WeaponFlag;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.Collections;
import java.util.List;

/** A weapon class (ONWC). */
@XmlRootElement(name = "ONWC")
@GroupLayout(bytes = 1812)
public final class WeaponClass extends Profile {
    @XmlElement(name = "LaserSight")
    @FieldSpec(at = 0, means = "The player's laser sight.")
    LaserSight laserSight;

    @XmlElement(name = "AmmoMeter")
    @FieldSpec(at = 76, means = "The player's ammunition display.")
    AmmoMeter ammoMeter;

    @XmlElement(name = "Geometry")
    @FieldSpec(type = LINK, refers = "M3GM", at = 88, means = "The mesh.")
    LinkValue geometry;

    @XmlElement(name = "Name")
    @FieldSpec(type = STRING, bytes = 32, at = 92, means = "A label. Characters name a weapon by its file name.")
    TextValue name;

    @XmlElement(name = "MouseSensitivity")
    @FieldSpec(
            type = FLOAT,
            at = 124,
            unit = FACTOR,
            means = "Scales how fast the AI's aim turns, from 6 degrees a frame.")
    FloatValue mouseSensitivity;

    @XmlElement(name = "Recoil")
    @FieldSpec(at = 128, means = "How shots push the barrel up.")
    RecoilSettings recoil;

    @XmlElement(name = "RecoilAnimationType")
    @FieldSpec(type = ENUM, bytes = 2, at = 186, means = "The animation of a shot.")
    EnumValue<AnimationType> recoilAnimationType;

    @XmlElement(name = "ReloadAnimationType")
    @FieldSpec(type = ENUM, bytes = 2, at = 188, means = "The animation of a reload.")
    EnumValue<AnimationType> reloadAnimationType;

    @XmlElement(name = "PauseAfterReload")
    @FieldSpec(type = INT16, at = 190, unit = FRAMES, means = "The wait between a reload and the next shot.")
    IntValue pauseAfterReload;

    @XmlElement(name = "MaxShots")
    @FieldSpec(type = INT16, at = 192, means = "The ammunition in a full clip.")
    IntValue maxShots;

    @XmlElement(name = "ParticleCount")
    @FieldSpec(type = INT16, at = 194, means = "How many of the 16 particles are in use.")
    IntValue particleCount;

    @XmlElement(name = "FiringModeCount")
    @FieldSpec(type = INT16, at = 196, means = "How many of the 2 firing modes are in use.")
    IntValue firingModeCount;

    @XmlElement(name = "PauseBeforeReload")
    @FieldSpec(type = INT16, at = 198, unit = FRAMES, means = "The shortest wait between the last shot and a reload.")
    IntValue pauseBeforeReload;

    @XmlElement(name = "ReleaseDelay")
    @FieldSpec(
            type = INT16,
            at = 200,
            unit = FRAMES,
            means = "The delay after the trigger is released, with the flag HasReleaseDelay.")
    IntValue releaseDelay;

    @XmlElement(name = "Flags")
    @FieldSpec(
            type = FLAGS,
            bytes = 4,
            at = 204,
            means =
                    "Explosive makes the AI release the trigger between shots, and BarabbasWeapon means that it cannot be reloaded.")
    FlagsValue<WeaponFlag> flags;

    @XmlElementWrapper(name = "FiringModes")
    @XmlElement(name = "AIFiringMode")
    @FieldSpec(
            at = 208,
            capacity = 2,
            inUse = "FiringModeCount",
            means = "How the AI uses the primary and the secondary fire.")
    List<FiringMode> firingModes;

    @XmlElementWrapper(name = "Particles")
    @XmlElement(name = "ONWCParticle")
    @FieldSpec(
            at = 464,
            capacity = 16,
            inUse = "ParticleCount",
            means = "The particles attached to the gun. Those that use ammunition fire it.")
    List<WeaponParticle> particles;

    @XmlElement(name = "EmptyWeaponSound")
    @FieldSpec(type = STRING, bytes = 32, at = 1744, means = "The sound of an empty gun.")
    TextValue emptyWeaponSound;

    @XmlElement(name = "Glow")
    @FieldSpec(type = LINK, refers = "TXMP", at = 1780, means = "The glow of the gun on the floor.")
    LinkValue glow;

    @XmlElement(name = "GlowAmmo")
    @FieldSpec(type = LINK, refers = "TXMP", at = 1784, means = "The glow of the loaded gun on the floor.")
    LinkValue glowAmmo;

    @XmlElement(name = "GlowTextureScale")
    @FieldSpec(type = VEC2, at = 1788, unit = FACTOR, means = "The size of the glow.")
    VectorValue glowTextureScale;

    @XmlElement(name = "PickupHandleOffset")
    @FieldSpec(type = VEC3, at = 1796, unit = DISTANCE, means = "Where the hand takes the gun.")
    VectorValue pickupHandleOffset;

    @XmlElement(name = "HoveringHeight")
    @FieldSpec(type = FLOAT, at = 1808, unit = DISTANCE, means = "How high the gun floats above the floor.")
    FloatValue hoveringHeight;

    public LinkValue geometry() {
        return geometry;
    }

    public FloatValue mouseSensitivity() {
        return mouseSensitivity;
    }

    public RecoilSettings recoil() {
        return recoil;
    }

    public EnumValue<AnimationType> reloadAnimationType() {
        return reloadAnimationType;
    }

    public IntValue pauseAfterReload() {
        return pauseAfterReload;
    }

    public IntValue maxShots() {
        return maxShots;
    }

    public IntValue particleCount() {
        return particleCount;
    }

    public IntValue firingModeCount() {
        return firingModeCount;
    }

    public IntValue releaseDelay() {
        return releaseDelay;
    }

    public IntValue pauseBeforeReload() {
        return pauseBeforeReload;
    }

    public FlagsValue<WeaponFlag> flags() {
        return flags;
    }

    public List<FiringMode> firingModes() {
        return Collections.unmodifiableList(firingModes);
    }

    public List<WeaponParticle> particles() {
        return Collections.unmodifiableList(particles);
    }

    /** The player's ammunition display. */
    @GroupLayout(bytes = 12)
    static final class AmmoMeter extends FieldGroup {
        @XmlElement(name = "Icon")
        @FieldSpec(type = LINK, refers = "TXMP", at = 0, means = "The weapon's picture.")
        LinkValue icon;

        @XmlElement(name = "Empty")
        @FieldSpec(type = LINK, refers = "TXMP", at = 4, means = "The empty meter.")
        LinkValue empty;

        @XmlElement(name = "Fill")
        @FieldSpec(type = LINK, refers = "TXMP", at = 8, means = "The full meter.")
        LinkValue fill;
    }
}

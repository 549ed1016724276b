package aiprof.model.profile.weapon;

import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.FLAGS;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.INT16;
import static aiprof.model.field.ScalarType.LINK;
import static aiprof.model.field.ScalarType.STRING;
import static aiprof.model.field.ScalarType.VEC2;
import static aiprof.model.field.ScalarType.VEC3;
import static aiprof.model.field.Unit.DISTANCE;
import static aiprof.model.field.Unit.FACTOR;
import static aiprof.model.field.Unit.FRAMES;

import aiprof.model.bind.Profile;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.game.AnimationType;
import aiprof.model.game.WeaponFlag;
import aiprof.model.value.EnumValue;
import aiprof.model.value.FlagsValue;
import aiprof.model.value.FloatValue;
import aiprof.model.value.IntValue;
import aiprof.model.value.Link;
import aiprof.model.value.TextValue;
import aiprof.model.value.VectorValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.Collections;
import java.util.List;

/** A weapon class (ONWC). */
@XmlRootElement(name = "ONWC")
@Layout(bytes = 1812)
public final class Weapon extends Profile {
    @XmlElement(name = "LaserSight")
    @Spec(at = 0, means = "The player's laser sight.")
    LaserSight laserSight;

    @XmlElement(name = "AmmoMeter")
    @Spec(at = 76, means = "The player's ammunition display.")
    AmmoMeter ammoMeter;

    @XmlElement(name = "Geometry")
    @Spec(type = LINK, refers = "M3GM", at = 88, means = "The mesh.")
    Link geometry;

    @XmlElement(name = "Name")
    @Spec(type = STRING, bytes = 32, at = 92, means = "A label. Characters name a weapon by its file name.")
    TextValue name;

    @XmlElement(name = "MouseSensitivity")
    @Spec(type = FLOAT, at = 124, unit = FACTOR, means = "Scales how fast the AI's aim turns, from 6 degrees a frame.")
    FloatValue mouseSensitivity;

    @XmlElement(name = "Recoil")
    @Spec(at = 128, means = "How shots push the barrel up.")
    Recoil recoil;

    @XmlElement(name = "RecoilAnimationType")
    @Spec(type = ENUM, bytes = 2, at = 186, means = "The animation of a shot.")
    EnumValue<AnimationType> recoilAnimationType;

    @XmlElement(name = "ReloadAnimationType")
    @Spec(type = ENUM, bytes = 2, at = 188, means = "The animation of a reload.")
    EnumValue<AnimationType> reloadAnimationType;

    @XmlElement(name = "PauseAfterReload")
    @Spec(type = INT16, at = 190, unit = FRAMES, means = "The wait between a reload and the next shot.")
    IntValue pauseAfterReload;

    @XmlElement(name = "MaxShots")
    @Spec(type = INT16, at = 192, means = "The ammunition in a full clip.")
    IntValue maxShots;

    @XmlElement(name = "ParticleCount")
    @Spec(type = INT16, at = 194, means = "How many of the 16 particles are in use.")
    IntValue particleCount;

    @XmlElement(name = "FiringModeCount")
    @Spec(type = INT16, at = 196, means = "How many of the 2 firing modes are in use.")
    IntValue firingModeCount;

    @XmlElement(name = "PauseBeforeReload")
    @Spec(type = INT16, at = 198, unit = FRAMES, means = "The shortest wait between the last shot and a reload.")
    IntValue pauseBeforeReload;

    @XmlElement(name = "ReleaseDelay")
    @Spec(
            type = INT16,
            at = 200,
            unit = FRAMES,
            means = "The delay after the trigger is released, with the flag HasReleaseDelay.")
    IntValue releaseDelay;

    @XmlElement(name = "Flags")
    @Spec(
            type = FLAGS,
            bytes = 4,
            at = 204,
            means =
                    "Explosive makes the AI release the trigger between shots, and BarabbasWeapon means that it cannot be reloaded.")
    FlagsValue<WeaponFlag> flags;

    @XmlElementWrapper(name = "FiringModes")
    @XmlElement(name = "AIFiringMode")
    @Spec(
            at = 208,
            capacity = 2,
            inUse = "FiringModeCount",
            means = "How the AI uses the primary and the secondary fire.")
    List<FiringMode> firingModes;

    @XmlElementWrapper(name = "Particles")
    @XmlElement(name = "ONWCParticle")
    @Spec(
            at = 464,
            capacity = 16,
            inUse = "ParticleCount",
            means = "The particles attached to the gun. Those that use ammunition fire it.")
    List<WeaponParticle> particles;

    @XmlElement(name = "EmptyWeaponSound")
    @Spec(type = STRING, bytes = 32, at = 1744, means = "The sound of an empty gun.")
    TextValue emptyWeaponSound;

    @XmlElement(name = "Glow")
    @Spec(type = LINK, refers = "TXMP", at = 1780, means = "The glow of the gun on the floor.")
    Link glow;

    @XmlElement(name = "GlowAmmo")
    @Spec(type = LINK, refers = "TXMP", at = 1784, means = "The glow of the loaded gun on the floor.")
    Link glowAmmo;

    @XmlElement(name = "GlowTextureScale")
    @Spec(type = VEC2, at = 1788, unit = FACTOR, means = "The size of the glow.")
    VectorValue glowTextureScale;

    @XmlElement(name = "PickupHandleOffset")
    @Spec(type = VEC3, at = 1796, unit = DISTANCE, means = "Where the hand takes the gun.")
    VectorValue pickupHandleOffset;

    @XmlElement(name = "HoveringHeight")
    @Spec(type = FLOAT, at = 1808, unit = DISTANCE, means = "How high the gun floats above the floor.")
    FloatValue hoveringHeight;

    public FloatValue mouseSensitivity() {
        return mouseSensitivity;
    }

    public Recoil recoil() {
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
}

package aiprof.model.profile.weapon;

import static aiprof.model.field.ScalarType.COLOR;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.ScalarType.LINK;
import static aiprof.model.field.ScalarType.VEC3;
import static aiprof.model.field.Unit.DISTANCE;
import static aiprof.model.field.Unit.FACTOR;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.FloatValue;
import aiprof.model.value.IntValue;
import aiprof.model.value.Link;
import aiprof.model.value.VectorValue;
import jakarta.xml.bind.annotation.XmlElement;

/** The player's laser sight. The AI does not use it. */
@Layout(bytes = 76)
public final class LaserSight extends Part {
    @XmlElement(name = "Origin")
    @Spec(type = VEC3, at = 0, unit = DISTANCE, means = "Where the laser starts on the gun.")
    VectorValue origin;

    @XmlElement(name = "Stiffness")
    @Spec(type = FLOAT, at = 12, means = "How closely the laser follows the gun.")
    FloatValue stiffness;

    @XmlElement(name = "AdditionalAzimuth")
    @Spec(type = FLOAT, at = 16, means = "A sideways correction of the player's aim.")
    FloatValue additionalAzimuth;

    @XmlElement(name = "AdditionalElevation")
    @Spec(type = FLOAT, at = 20, means = "An upward correction of the player's aim.")
    FloatValue additionalElevation;

    @XmlElement(name = "LaserMaxLength")
    @Spec(type = FLOAT, at = 24, unit = DISTANCE, means = "The laser's length.")
    FloatValue laserMaxLength;

    @XmlElement(name = "LaserColor")
    @Spec(type = COLOR, at = 28, means = "The laser's colour.")
    VectorValue laserColor;

    @XmlElement(name = "NormalTexture")
    @Spec(type = LINK, refers = "TXMP", at = 32, means = "The crosshair.")
    Link normalTexture;

    @XmlElement(name = "NormalColor")
    @Spec(type = COLOR, at = 36, means = "The crosshair's colour.")
    VectorValue normalColor;

    @XmlElement(name = "NormalScale")
    @Spec(type = FLOAT, at = 40, unit = FACTOR, means = "The crosshair's size.")
    FloatValue normalScale;

    @XmlElement(name = "LockedTexture")
    @Spec(type = LINK, refers = "TXMP", at = 44, means = "The crosshair on a target.")
    Link lockedTexture;

    @XmlElement(name = "LockedColor")
    @Spec(type = COLOR, at = 48, means = "The crosshair's colour on a target.")
    VectorValue lockedColor;

    @XmlElement(name = "LockedScale")
    @Spec(type = FLOAT, at = 52, unit = FACTOR, means = "The crosshair's size on a target.")
    FloatValue lockedScale;

    @XmlElement(name = "TunnelTexture")
    @Spec(type = LINK, refers = "TXMP", at = 56, means = "The rings along the laser.")
    Link tunnelTexture;

    @XmlElement(name = "TunnelColor")
    @Spec(type = COLOR, at = 60, means = "The rings' colour.")
    VectorValue tunnelColor;

    @XmlElement(name = "TunnelScale")
    @Spec(type = FLOAT, at = 64, unit = FACTOR, means = "The rings' size.")
    FloatValue tunnelScale;

    @XmlElement(name = "TunnelCount")
    @Spec(type = INT32, at = 68, means = "The number of rings.")
    IntValue tunnelCount;

    @XmlElement(name = "TunnelSpacing")
    @Spec(type = FLOAT, at = 72, unit = DISTANCE, means = "The distance between rings.")
    FloatValue tunnelSpacing;
}

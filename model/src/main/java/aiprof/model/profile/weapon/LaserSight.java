package aiprof.model.profile.weapon;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.MeasureUnit.FACTOR;
import static aiprof.model.field.ScalarType.COLOR;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.ScalarType.LINK;
import static aiprof.model.field.ScalarType.VEC3;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.LinkValue;
import aiprof.model.field.VectorValue;
import jakarta.xml.bind.annotation.XmlElement;

/** The player's laser sight. The AI does not use it. */
@GroupLayout(bytes = 76)
public final class LaserSight extends FieldGroup {
    @XmlElement(name = "Origin")
    @FieldSpec(type = VEC3, at = 0, unit = DISTANCE, means = "Where the laser starts on the gun.")
    VectorValue origin;

    @XmlElement(name = "Stiffness")
    @FieldSpec(type = FLOAT, at = 12, means = "How closely the laser follows the gun.")
    FloatValue stiffness;

    @XmlElement(name = "AdditionalAzimuth")
    @FieldSpec(type = FLOAT, at = 16, means = "A sideways correction of the player's aim.")
    FloatValue additionalAzimuth;

    @XmlElement(name = "AdditionalElevation")
    @FieldSpec(type = FLOAT, at = 20, means = "An upward correction of the player's aim.")
    FloatValue additionalElevation;

    @XmlElement(name = "LaserMaxLength")
    @FieldSpec(type = FLOAT, at = 24, unit = DISTANCE, means = "The laser's length.")
    FloatValue laserMaxLength;

    @XmlElement(name = "LaserColor")
    @FieldSpec(type = COLOR, at = 28, means = "The laser's colour.")
    VectorValue laserColor;

    @XmlElement(name = "NormalTexture")
    @FieldSpec(type = LINK, refers = "TXMP", at = 32, means = "The crosshair.")
    LinkValue normalTexture;

    @XmlElement(name = "NormalColor")
    @FieldSpec(type = COLOR, at = 36, means = "The crosshair's colour.")
    VectorValue normalColor;

    @XmlElement(name = "NormalScale")
    @FieldSpec(type = FLOAT, at = 40, unit = FACTOR, means = "The crosshair's size.")
    FloatValue normalScale;

    @XmlElement(name = "LockedTexture")
    @FieldSpec(type = LINK, refers = "TXMP", at = 44, means = "The crosshair on a target.")
    LinkValue lockedTexture;

    @XmlElement(name = "LockedColor")
    @FieldSpec(type = COLOR, at = 48, means = "The crosshair's colour on a target.")
    VectorValue lockedColor;

    @XmlElement(name = "LockedScale")
    @FieldSpec(type = FLOAT, at = 52, unit = FACTOR, means = "The crosshair's size on a target.")
    FloatValue lockedScale;

    @XmlElement(name = "TunnelTexture")
    @FieldSpec(type = LINK, refers = "TXMP", at = 56, means = "The rings along the laser.")
    LinkValue tunnelTexture;

    @XmlElement(name = "TunnelColor")
    @FieldSpec(type = COLOR, at = 60, means = "The rings' colour.")
    VectorValue tunnelColor;

    @XmlElement(name = "TunnelScale")
    @FieldSpec(type = FLOAT, at = 64, unit = FACTOR, means = "The rings' size.")
    FloatValue tunnelScale;

    @XmlElement(name = "TunnelCount")
    @FieldSpec(type = INT32, at = 68, means = "The number of rings.")
    IntValue tunnelCount;

    @XmlElement(name = "TunnelSpacing")
    @FieldSpec(type = FLOAT, at = 72, unit = DISTANCE, means = "The distance between rings.")
    FloatValue tunnelSpacing;
}

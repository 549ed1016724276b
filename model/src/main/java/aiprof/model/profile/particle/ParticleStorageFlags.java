package aiprof.model.profile.particle;

import static aiprof.model.field.ScalarType.SWITCH;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** What the game stores for each particle of a class. */
@GroupLayout(reading = ChildMatching.BY_NAME)
public final class ParticleStorageFlags extends FieldGroup {
    @XmlElement(name = "HasVelocity")
    @FieldSpec(type = SWITCH, at = 12, means = "Whether it stores a velocity.")
    IntValue hasVelocity;

    @XmlElement(name = "HasOrientation")
    @FieldSpec(type = SWITCH, at = 12, means = "Whether it stores an orientation.")
    IntValue hasOrientation;

    @XmlElement(name = "HasPositionOffset")
    @FieldSpec(type = SWITCH, at = 12, means = "Whether it stores an offset from its position.")
    IntValue hasPositionOffset;

    @XmlElement(name = "HasAttachmentMatrix")
    @FieldSpec(type = SWITCH, at = 12, means = "Whether it can follow what it is attached to, such as a gun.")
    IntValue hasAttachmentMatrix;

    @XmlElement(name = "HasUnknown")
    @FieldSpec(type = SWITCH, at = 12, means = "A switch whose purpose OniSplit does not name.")
    IntValue hasUnknown;

    @XmlElement(name = "HasDecalState")
    @FieldSpec(type = SWITCH, at = 12, means = "Whether it stores the state of a decal.")
    IntValue hasDecalState;

    @XmlElement(name = "HasTextureStartTick")
    @FieldSpec(type = SWITCH, at = 12, means = "Whether it stores when its texture started.")
    IntValue hasTextureStartTick;

    @XmlElement(name = "HasTextureTick")
    @FieldSpec(type = SWITCH, at = 12, means = "Whether it stores its texture's frame.")
    IntValue hasTextureTick;

    @XmlElement(name = "HasDamageOwner")
    @FieldSpec(type = SWITCH, at = 12, means = "Whether it stores who owns its damage.")
    IntValue hasDamageOwner;

    @XmlElement(name = "HasContrailData")
    @FieldSpec(type = SWITCH, at = 12, means = "Whether it stores a contrail.")
    IntValue hasContrailData;

    @XmlElement(name = "HasLensFlareState")
    @FieldSpec(type = SWITCH, at = 12, means = "Whether it stores the state of a lens flare.")
    IntValue hasLensFlareState;

    @XmlElement(name = "HasAttractor")
    @FieldSpec(type = SWITCH, at = 12, means = "Whether it can have a target. Without one, nothing homes.")
    IntValue hasAttractor;

    @XmlElement(name = "HasCollisionCache")
    @FieldSpec(type = SWITCH, at = 12, means = "Whether it remembers the walls near it between collision tests.")
    IntValue hasCollisionCache;

    public IntValue hasAttachmentMatrix() {
        return hasAttachmentMatrix;
    }

    public IntValue hasAttractor() {
        return hasAttractor;
    }

    public IntValue hasCollisionCache() {
        return hasCollisionCache;
    }
}

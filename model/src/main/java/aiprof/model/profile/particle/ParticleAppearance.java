package aiprof.model.profile.particle;

import static aiprof.model.field.ScalarType.AMOUNT;
import static aiprof.model.field.ScalarType.COLOR_AMOUNT;
import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.INT16;
import static aiprof.model.field.ScalarType.STRING;
import static aiprof.model.field.ScalarType.SWITCH;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.ParticleNumberValue;
import aiprof.model.field.TextValue;
import aiprof.model.profile.game.ParticleDisplayType;
import jakarta.xml.bind.annotation.XmlElement;

/** How a particle is drawn. No fight reads it. */
@GroupLayout(reading = ChildMatching.BY_NAME)
final class ParticleAppearance extends FieldGroup {
    @XmlElement(name = "DisplayType")
    @FieldSpec(
            type = ENUM,
            bytes = 4,
            at = 12,
            lenient = true,
            means = "The kind of sprite, or a mesh, a line or a decal.")
    EnumValue<ParticleDisplayType> displayType;

    @XmlElement(name = "TexGeom")
    @FieldSpec(
            type = STRING,
            bytes = 32,
            at = 288,
            byDefault = "notfoundtex",
            means = "Its texture or mesh. A Vector has none.")
    TextValue texGeom;

    @XmlElement(name = "Invisible")
    @FieldSpec(type = SWITCH, at = 16, means = "Whether it is never drawn.")
    IntValue invisible;

    @XmlElement(name = "IsContrailEmitter")
    @FieldSpec(type = SWITCH, at = 16, means = "Whether it emits a contrail.")
    IntValue isContrailEmitter;

    @XmlElement(name = "ScaleToVelocity")
    @FieldSpec(type = SWITCH, at = 12, means = "Whether its size follows its speed.")
    IntValue scaleToVelocity;

    @XmlElement(name = "Scale")
    @FieldSpec(type = AMOUNT, at = 176, byDefault = "1", means = "Its size.")
    ParticleNumberValue scale;

    @XmlElement(name = "UseSeparateYScale")
    @FieldSpec(type = SWITCH, at = 12, means = "Whether YScale gives its height.")
    IntValue useSeparateYScale;

    @XmlElement(name = "YScale")
    @FieldSpec(type = AMOUNT, at = 204, byDefault = "1", means = "Its height.")
    ParticleNumberValue yScale;

    @XmlElement(name = "Rotation")
    @FieldSpec(type = AMOUNT, at = 232, means = "How far it is turned.")
    ParticleNumberValue rotation;

    @XmlElement(name = "Alpha")
    @FieldSpec(type = AMOUNT, at = 260, byDefault = "1", means = "Its opacity.")
    ParticleNumberValue alpha;

    @XmlElement(name = "XOffset")
    @FieldSpec(type = AMOUNT, at = 320, means = "How far it is shifted along its length.")
    ParticleNumberValue xOffset;

    @XmlElement(name = "XShorten")
    @FieldSpec(type = AMOUNT, at = 348, means = "How much it is shortened.")
    ParticleNumberValue xShorten;

    @XmlElement(name = "UseSpecialTint")
    @FieldSpec(type = SWITCH, at = 16, means = "Whether it takes a tint from the game.")
    IntValue useSpecialTint;

    @XmlElement(name = "Tint")
    @FieldSpec(type = COLOR_AMOUNT, at = 376, byDefault = "255 255 255", means = "Its colour.")
    ParticleNumberValue tint;

    @XmlElement(name = "FadeOutOnEdge")
    @FieldSpec(type = SWITCH, at = 16, means = "Whether it fades when seen edge on.")
    IntValue fadeOutOnEdge;

    @XmlElement(name = "OneSidedEdgeFade")
    @FieldSpec(type = SWITCH, at = 16, means = "Whether that fading has one side.")
    IntValue oneSidedEdgeFade;

    @XmlElement(name = "EdgeFadeMin")
    @FieldSpec(type = AMOUNT, at = 404, means = "One limit of the edge fade.")
    ParticleNumberValue edgeFadeMin;

    @XmlElement(name = "EdgeFadeMax")
    @FieldSpec(type = AMOUNT, at = 432, means = "The other limit of the edge fade.")
    ParticleNumberValue edgeFadeMax;

    @XmlElement(name = "MaxContrailDistance")
    @FieldSpec(type = AMOUNT, at = 460, means = "The longest piece of a contrail.")
    ParticleNumberValue maxContrailDistance;

    @XmlElement(name = "LensFlare")
    @FieldSpec(type = SWITCH, at = 16, means = "Whether it is a lens flare.")
    IntValue lensFlare;

    @XmlElement(name = "LensFlareDistance")
    @FieldSpec(type = AMOUNT, at = 488, means = "The distance of the lens flare.")
    ParticleNumberValue lensFlareDistance;

    @XmlElement(name = "LensFlareFadeInFrames")
    @FieldSpec(type = INT16, at = 516, means = "How long the lens flare takes to appear.")
    IntValue lensFlareFadeInFrames;

    @XmlElement(name = "LensFlareFadeOutFrames")
    @FieldSpec(type = INT16, at = 518, means = "How long the lens flare takes to vanish.")
    IntValue lensFlareFadeOutFrames;

    @XmlElement(name = "DecalFullBrightness")
    @FieldSpec(type = SWITCH, at = 16, means = "Whether its decal ignores the light.")
    IntValue decalFullBrightness;

    @XmlElement(name = "MaxDecals")
    @FieldSpec(type = INT16, at = 520, byDefault = "100", means = "The most decals at once.")
    IntValue maxDecals;

    @XmlElement(name = "DecalFadeFrames")
    @FieldSpec(type = INT16, at = 522, byDefault = "60", means = "How long a decal takes to vanish.")
    IntValue decalFadeFrames;

    @XmlElement(name = "DecalWrapAngle")
    @FieldSpec(type = AMOUNT, at = 524, byDefault = "60", means = "The sharpest corner that a decal wraps around.")
    ParticleNumberValue decalWrapAngle;
}

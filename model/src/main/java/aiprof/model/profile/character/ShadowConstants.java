package aiprof.model.profile.character;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.INT16;
import static aiprof.model.field.ScalarType.LINK;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.LinkValue;
import jakarta.xml.bind.annotation.XmlElement;

/** The shadow under a character. */
@GroupLayout(bytes = 28)
public final class ShadowConstants extends FieldGroup {
    @XmlElement(name = "Texture")
    @FieldSpec(type = LINK, refers = "TXMP", at = 0, means = "The shadow's texture.")
    LinkValue texture;

    @XmlElement(name = "MaxHeight")
    @FieldSpec(type = FLOAT, at = 4, unit = DISTANCE, means = "The height at which the shadow is gone.")
    FloatValue maxHeight;

    @XmlElement(name = "FadeHeight")
    @FieldSpec(type = FLOAT, at = 8, unit = DISTANCE, means = "The height at which the shadow starts to fade.")
    FloatValue fadeHeight;

    @XmlElement(name = "SizeMax")
    @FieldSpec(type = FLOAT, at = 12, unit = DISTANCE, means = "The shadow's size on the ground.")
    FloatValue sizeMax;

    @XmlElement(name = "SizeFade")
    @FieldSpec(type = FLOAT, at = 16, unit = DISTANCE, means = "The shadow's size at FadeHeight.")
    FloatValue sizeFade;

    @XmlElement(name = "SizeMin")
    @FieldSpec(type = FLOAT, at = 20, unit = DISTANCE, means = "The shadow's size at MaxHeight.")
    FloatValue sizeMin;

    @XmlElement(name = "AlphaMax")
    @FieldSpec(type = INT16, at = 24, means = "The shadow's opacity on the ground.")
    IntValue alphaMax;

    @XmlElement(name = "AlphaFade")
    @FieldSpec(type = INT16, at = 26, means = "The shadow's opacity at FadeHeight.")
    IntValue alphaFade;
}

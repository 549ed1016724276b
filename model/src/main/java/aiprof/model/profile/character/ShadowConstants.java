package aiprof.model.profile.character;

import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.INT16;
import static aiprof.model.field.ScalarType.LINK;
import static aiprof.model.field.Unit.DISTANCE;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.FloatValue;
import aiprof.model.value.IntValue;
import aiprof.model.value.Link;
import jakarta.xml.bind.annotation.XmlElement;

/** The shadow under a character. */
@Layout(bytes = 28)
public final class ShadowConstants extends Part {
    @XmlElement(name = "Texture")
    @Spec(type = LINK, refers = "TXMP", at = 0, means = "The shadow's texture.")
    Link texture;

    @XmlElement(name = "MaxHeight")
    @Spec(type = FLOAT, at = 4, unit = DISTANCE, means = "The height at which the shadow is gone.")
    FloatValue maxHeight;

    @XmlElement(name = "FadeHeight")
    @Spec(type = FLOAT, at = 8, unit = DISTANCE, means = "The height at which the shadow starts to fade.")
    FloatValue fadeHeight;

    @XmlElement(name = "SizeMax")
    @Spec(type = FLOAT, at = 12, unit = DISTANCE, means = "The shadow's size on the ground.")
    FloatValue sizeMax;

    @XmlElement(name = "SizeFade")
    @Spec(type = FLOAT, at = 16, unit = DISTANCE, means = "The shadow's size at FadeHeight.")
    FloatValue sizeFade;

    @XmlElement(name = "SizeMin")
    @Spec(type = FLOAT, at = 20, unit = DISTANCE, means = "The shadow's size at MaxHeight.")
    FloatValue sizeMin;

    @XmlElement(name = "AlphaMax")
    @Spec(type = INT16, at = 24, means = "The shadow's opacity on the ground.")
    IntValue alphaMax;

    @XmlElement(name = "AlphaFade")
    @Spec(type = INT16, at = 26, means = "The shadow's opacity at FadeHeight.")
    IntValue alphaFade;
}

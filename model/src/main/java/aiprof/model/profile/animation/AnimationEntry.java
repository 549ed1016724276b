package aiprof.model.profile.animation;

import static aiprof.model.field.ScalarType.INT16;
import static aiprof.model.field.ScalarType.LINK;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.IntValue;
import aiprof.model.value.Link;
import jakarta.xml.bind.annotation.XmlElement;

/** One animation of a set. */
@Layout(bytes = 12)
public final class AnimationEntry extends Part {
    @XmlElement(name = "Weight")
    @Spec(type = INT16, at = 0, means = "Its odds among animations of the same type, state and variant.")
    IntValue weight;

    @XmlElement(name = "Animation")
    @Spec(type = LINK, refers = "TRAM", at = 8, means = "The animation.")
    Link animation;

    public IntValue weight() {
        return weight;
    }

    public Link animation() {
        return animation;
    }
}

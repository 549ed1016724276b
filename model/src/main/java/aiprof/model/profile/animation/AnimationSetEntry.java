package aiprof.model.profile.animation;

import static aiprof.model.field.ScalarType.INT16;
import static aiprof.model.field.ScalarType.LINK;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.LinkValue;
import jakarta.xml.bind.annotation.XmlElement;

/** One animation of a set. */
@GroupLayout(bytes = 12)
public final class AnimationSetEntry extends FieldGroup {
    @XmlElement(name = "Weight")
    @FieldSpec(type = INT16, at = 0, means = "Its odds among animations of the same type, state and variant.")
    IntValue weight;

    @XmlElement(name = "Animation")
    @FieldSpec(type = LINK, refers = "TRAM", ifMissing = "The game cannot play it.", at = 8, means = "The animation.")
    LinkValue animation;

    public IntValue weight() {
        return weight;
    }

    public LinkValue animation() {
        return animation;
    }
}

package aiprof.model.profile.partner;

import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.FLOAT;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.value.EnumValue;
import aiprof.model.value.FloatValue;
import jakarta.xml.bind.annotation.XmlAttribute;

/** The bias that a fighter's kind adds to a partner's initial rating of that fighter. */
@Layout(reading = Reading.ATTRIBUTES)
public final class Prejudice extends Part {
    @XmlAttribute(name = "Towards")
    @Spec(type = ENUM, means = "The kind of fighter.")
    EnumValue<FighterKind> towards;

    @XmlAttribute(name = "Add")
    @Spec(
            type = FLOAT,
            least = -2 * Social.STRONGEST,
            most = 2 * Social.STRONGEST,
            means = "What is added to the rating: above 0 is dislike.")
    FloatValue add;

    public EnumValue<FighterKind> towards() {
        return towards;
    }

    public FloatValue add() {
        return add;
    }
}

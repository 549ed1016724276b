package aiprof.model.profile.partner;

import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.STRING;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.value.FloatValue;
import aiprof.model.value.TextValue;
import jakarta.xml.bind.annotation.XmlAttribute;

/** Something of value that does nothing in a fight. */
@Layout(reading = Reading.ATTRIBUTES)
public final class CarriedItem extends Part {
    @XmlAttribute(name = "Name")
    @Spec(type = STRING, means = "What a replay calls it.")
    TextValue name;

    @XmlAttribute(name = "Worth")
    @Spec(
            type = FLOAT,
            least = 0,
            most = 1_000_000,
            byDefault = "1",
            means = "Looters take the item of most worth first. A spare load is worth 1.")
    FloatValue worth;

    public TextValue name() {
        return name;
    }

    public FloatValue worth() {
        return worth;
    }
}

package aiprof.model.profile.partner;

import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.STRING;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.TextValue;
import jakarta.xml.bind.annotation.XmlAttribute;

/** Something of value that does nothing in a fight. */
@GroupLayout(reading = ChildMatching.ATTRIBUTES)
public final class CarriedItem extends FieldGroup {
    @XmlAttribute(name = "Name")
    @FieldSpec(type = STRING, means = "What a replay calls it.")
    TextValue name;

    @XmlAttribute(name = "Worth")
    @FieldSpec(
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

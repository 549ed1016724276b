package aiprof.model.profile.partner;

import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.STRING;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.TextValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import java.util.List;

/** A partner's action and the conditions for choosing it. */
@GroupLayout(reading = ChildMatching.BY_NAME)
public final class PartnerAction extends FieldGroup {
    @XmlElement(name = "Do")
    @FieldSpec(type = ENUM, required = true, means = "What it does. Each kind of action has preconditions of its own.")
    EnumValue<PartnerActionType> type;

    @XmlElement(name = "Name")
    @FieldSpec(type = STRING, means = "What reports call it.")
    TextValue name;

    @XmlElement(name = "Score")
    @FieldSpec(
            type = FLOAT,
            least = -1,
            most = 1,
            byDefault = "1",
            means = "The score before any consideration. The action runs only if the sum is above 0.")
    FloatValue score;

    @XmlElementWrapper(name = "Considerations")
    @XmlElement(name = "Consider")
    @FieldSpec(capacity = 32, means = "What raises or lowers the score.")
    List<Consideration> considerations;

    public EnumValue<PartnerActionType> type() {
        return type;
    }

    public FloatValue score() {
        return score;
    }

    public List<Consideration> considerations() {
        return considerations;
    }

    public String label() {
        return name.given().orElse(type.toString());
    }
}

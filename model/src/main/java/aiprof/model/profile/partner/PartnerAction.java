package aiprof.model.profile.partner;

import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.STRING;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.value.EnumValue;
import aiprof.model.value.FloatValue;
import aiprof.model.value.TextValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import java.util.List;

/** A partner's action and the conditions for choosing it. */
@Layout(reading = Reading.BY_NAME)
public final class PartnerAction extends Part {
    @XmlElement(name = "Do")
    @Spec(type = ENUM, required = true, means = "What it does. Each kind of action has preconditions of its own.")
    EnumValue<ActionType> type;

    @XmlElement(name = "Name")
    @Spec(type = STRING, means = "What reports call it.")
    TextValue name;

    @XmlElement(name = "Score")
    @Spec(
            type = FLOAT,
            least = -1,
            most = 1,
            byDefault = "1",
            means = "The score before any consideration. The action runs only if the sum is above 0.")
    FloatValue score;

    @XmlElementWrapper(name = "Considerations")
    @XmlElement(name = "Consider")
    @Spec(capacity = 32, means = "What raises or lowers the score.")
    List<Consideration> considerations;

    public EnumValue<ActionType> type() {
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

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

/** Adds to an action's score while an input is within limits. */
@Layout(reading = Reading.ATTRIBUTES)
public final class Consideration extends Part {
    @XmlAttribute(name = "Input")
    @Spec(type = ENUM, means = "What is looked at.")
    EnumValue<Measure> input;

    @XmlAttribute(name = "Above")
    @Spec(
            type = FLOAT,
            least = -1,
            most = Partner.LONGEST,
            optional = true,
            means = "It holds only while the input is above this.")
    FloatValue above;

    @XmlAttribute(name = "Below")
    @Spec(
            type = FLOAT,
            least = -1,
            most = Partner.LONGEST,
            optional = true,
            means = "It holds only while the input is below this.")
    FloatValue below;

    @XmlAttribute(name = "Is")
    @Spec(
            type = FLOAT,
            least = 0,
            most = Partner.LONGEST,
            optional = true,
            means = "It holds only while the input is exactly this. Yes is 1, and no is 0.")
    FloatValue is;

    @XmlAttribute(name = "Fade")
    @Spec(
            type = FLOAT,
            least = 0,
            most = Partner.LONGEST,
            byDefault = "0",
            means = "Outside its limits it fades to nothing over this much of the input.")
    FloatValue fade;

    @XmlAttribute(name = "Add")
    @Spec(type = FLOAT, least = -2, most = 2, byDefault = "-1", means = "What it adds to the score while it holds.")
    FloatValue add;

    public EnumValue<Measure> input() {
        return input;
    }

    public FloatValue above() {
        return above;
    }

    public FloatValue below() {
        return below;
    }

    public FloatValue is() {
        return is;
    }

    public FloatValue fade() {
        return fade;
    }

    public FloatValue add() {
        return add;
    }
}
